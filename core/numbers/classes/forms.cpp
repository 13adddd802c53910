#include "numbers/classes/forms.hpp"

#include <algorithm>
#include <utility>

namespace puzzlewright::numbers {

// Ranking by hash makes the order, and so each sum's orientation, independent of the order in which
// forms were met. If two hashes collide it is still an order, which is all that equality needs.
std::uint64_t Forms::rank(Term term) const {
  return (std::uint64_t{(*this)[term].hash} << 32U) | term.index();
}

bool Forms::precedes(Term a, Term b) const {
  return std::pair((*this)[a].numbers, rank(a)) < std::pair((*this)[b].numbers, rank(b));
}

Term Forms::number(const Rational& value) {
  const std::uint32_t hash = value.hash();
  const auto known = index_.find(hash, [&](std::uint32_t i) {
    return forms_[i].shape == Shape::number && values_.holds_at(i, value);
  });
  return known ? Term(*known, false) : store({.parts = {}, .hash = hash}, value);
}

Term Forms::join(Term left, Op op, Term right) {
  Bag parts;
  if (is_additive(op)) {
    parts.add(left);
    parts.add(negated_if(op == Op::subtract, right));
    return sum(parts);
  }
  parts.add(left.plain());
  parts.add({right.form(), op == Op::divide});
  return negated_if(left.flipped() != right.flipped(), product(parts));
}

Term Forms::of(const Expression& expression) {
  std::array<Term, max_numbers> stack;
  std::size_t size = 0;
  for (const Expression::Node& node : expression.nodes()) {
    if (node.op == Op::none) {
      stack[size++] = number(node.value);
    } else {
      --size;
      stack[size - 1] = join(stack[size - 1], node.op, stack[size]);
    }
  }
  return stack[0];
}

// Of a sum and its negation, the one stored is the first to have a plus where they differ. A sum
// with no subtraction in it is therefore stored as it is written.
Term Forms::sum(const Bag& terms) {
  if (terms.size() == 1) return terms[0];
  const Bag bag = flattened(Shape::sum, terms);
  Bag opposite;
  for (const Term term : bag) opposite.add(negated_if(true, term));
  sort(opposite);
  const Term* difference = std::ranges::mismatch(bag, opposite).in1;
  const bool symmetric = difference == bag.end();
  const bool negated = !symmetric && difference->flipped();
  return intern(Shape::sum, negated ? opposite : bag, symmetric).flipped_if(negated);
}

Term Forms::product(const Bag& factors) {
  if (factors.size() == 1) return factors[0];
  const Bag bag = flattened(Shape::product, factors);
  return intern(Shape::product, bag,
                std::ranges::any_of(bag, [&](Term factor) { return (*this)[factor].symmetric; }));
}

Bag Forms::flattened(Shape shape, const Bag& parts) const {
  Bag bag;
  for (const Term part : parts) {
    if ((*this)[part].shape != shape) {
      bag.add(part);
      continue;
    }
    // A divisor is never zero, so it holds no symmetric factor that would refuse to flip.
    for (const Term inner : (*this)[part].parts) bag.add(negated_if(part.flipped(), inner));
  }
  sort(bag);
  return bag;
}

void Forms::sort(Bag& bag) const {
  for (std::size_t i = 1; i < bag.size(); ++i) {
    const std::uint64_t key = rank(bag[i]);
    for (std::size_t j = i; j > 0 && key < rank(bag[j - 1]); --j) std::swap(bag[j], bag[j - 1]);
  }
}

Term Forms::intern(Shape shape, const Bag& parts, bool symmetric) {
  std::uint32_t hash = std::to_underlying(shape);
  for (const Term part : parts) {
    hash = hash_with(hash, 2 * std::uint64_t{(*this)[part].hash} + (part.flipped() ? 1 : 0));
  }
  const auto known = index_.find(
      hash, [&](std::uint32_t i) { return forms_[i].shape == shape && forms_[i].parts == parts; });
  if (known) return {*known, false};

  const bool is_sum = shape == Shape::sum;
  const Op forward = is_sum ? Op::add : Op::multiply;
  const Op backward = is_sum ? Op::subtract : Op::divide;
  Form form{.parts = parts, .hash = hash, .shape = shape, .numbers = 0, .symmetric = symmetric};
  Rational value = is_sum ? 0 : 1;
  for (const Term part : parts) {
    const Form& inner = (*this)[part];
    value = apply(value, part.flipped() ? backward : forward, values_[part.form()]);
    form.numbers += inner.numbers;
    form.reversible |= inner.reversible || (is_sum && part.flipped());
  }
  return store(form, value);
}

Term Forms::store(Form form, const Rational& value) {
  form.sign = static_cast<std::int8_t>(value.sign());
  forms_.push_back(form);
  values_.push_back(value);
  return {index_.add(form.hash), false};
}

bool TermSet::insert(Term term) {
  std::uint32_t& word = bits_.grow_to(term.index() / 32);
  const std::uint32_t bit = 1U << (term.index() % 32);
  return (std::exchange(word, word | bit) & bit) == 0;
}

}  // namespace puzzlewright::numbers
