#include "numbers/classes/cores.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace puzzlewright::numbers {
namespace {

bool has_multiplier(const Bag& factors) { return !std::ranges::all_of(factors, &Term::flipped); }
bool has_flipped(const Bag& parts) { return std::ranges::any_of(parts, &Term::flipped); }

bool has_reversible(const Forms& forms, const Bag& parts) {
  return std::ranges::any_of(parts, [&](Term part) { return forms[part].reversible; });
}

// The parts whose bits are set.
Bag select(const Bag& parts, unsigned bits) {
  Bag chosen;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (((bits >> i) & 1U) != 0) chosen.add(parts[i]);
  }
  return chosen;
}

// Extends `values`, the value of each selection of the form's parts, by the next selection.
void evaluate_next(const Forms& forms, const Form& form, std::vector<Rational>& values) {
  const std::size_t bits = values.size();
  const Term part = form.parts[std::countr_zero(bits)];
  const Op forward = form.shape == Shape::sum ? Op::add : Op::multiply;
  const Op backward = form.shape == Shape::sum ? Op::subtract : Op::divide;
  values.push_back(apply(values[bits & (bits - 1)], part.flipped() ? backward : forward,
                         forms.value(part.plain())));
}

}  // namespace

// Rule 4 leads round in circles, so everything it reaches is gathered first and shares one core.
// The other rules lose a number, so recursion through them ends.
Task Cores::find(Term solution, Term& core) {
  core = solution;
  std::vector<Term> circle{solution};
  for (std::size_t i = 0; i < circle.size(); ++i) {
    const Term term = circle[i];
    if (forms_.precedes(term, core)) core = term;
    if (!listings_[term.plain()].known) co_await list_rewrites(term.plain());
    const Range range = listings_[term.plain()].rewrites;
    for (std::uint32_t j = range.first; j < range.last; ++j) {
      co_await Spend{1 + std::ssize(circle) / 64};
      if (!forms_.writable(forms_.negated_if(term.flipped(), rewrites_[j].witness))) continue;
      const Term next = forms_.negated_if(term.flipped(), rewrites_[j].result);
      if (forms_[next].numbers == forms_[term].numbers) {
        if (std::ranges::find(circle, next) == circle.end()) circle.push_back(next);
        continue;
      }
      Term smaller = cores_[next].value_or(next);
      if (!cores_[next]) co_await find(next, smaller);
      if (forms_.precedes(smaller, core)) core = smaller;
    }
  }
  for (const Term term : circle) cores_[term] = core;
}

// Every sub-expression of any way of writing a form is a selection from one of its bags.
Task Cores::list_rewrites(Term form) {
  const Form& whole = forms_[form];
  for (const Term part : whole.parts) {
    if (!listings_[part.plain()].known) co_await list_rewrites(part.plain());
  }
  const auto first = static_cast<std::uint32_t>(rewrites_.size());

  for (std::size_t i = 0; i < whole.parts.size(); ++i) {
    const Range range = listings_[whole.parts[i].plain()].rewrites;
    for (std::uint32_t j = range.first; j < range.last; ++j) {
      const auto [result, witness] = rewrites_[j];
      const Term outer = replaced(whole, i, result);
      rewrites_.push_back({outer, witness == result ? outer : replaced(whole, i, witness)});
      co_await Spend{2 * effort_};
    }
  }

  if (whole.shape == Shape::product && whole.sign == 0) drop_factors(whole);
  std::vector<Rational> values;
  values.reserve(1U << whole.parts.size());
  values.emplace_back(whole.shape == Shape::sum ? 0 : 1);
  for (unsigned bits = 1; bits < 1U << whole.parts.size(); ++bits) {
    evaluate_next(forms_, whole, values);
    const Rational& value = values.back();
    if (whole.shape == Shape::sum && value.is_zero()) {
      rewrite_sum(select(whole.parts, bits), select(whole.parts, ~bits));
    } else if (whole.shape == Shape::product && (value == 1 || value == -1)) {
      rewrite_product(select(whole.parts, bits), select(whole.parts, ~bits), value.is_negative());
    }
    co_await Spend{effort_};
  }
  listings_[form] = {{first, static_cast<std::uint32_t>(rewrites_.size())}, true};
}

// Rules 2 and 4, where the chosen terms come to zero.
void Cores::rewrite_sum(const Bag& chosen, const Bag& rest) {
  if (rest.size() > 0) offer(forms_.sum(rest));
  const bool mixed = has_flipped(chosen) && !std::ranges::all_of(chosen, &Term::flipped);
  if (chosen.size() > 1 && (mixed || has_reversible(forms_, chosen))) {
    Bag turned = rest;
    for (const Term term : chosen) turned.add(forms_.negated_if(true, term));
    offer(forms_.sum(turned));
  }
}

// Rules 1 and 4, where the chosen factors come to 1, or to -1 and can give their sign to the rest.
void Cores::rewrite_product(const Bag& chosen, const Bag& rest, bool negative) {
  if (negative && !has_reversible(forms_, chosen)) return;
  if (has_multiplier(rest)) offer(forms_.negated_if(negative, forms_.product(rest)));
  if (has_multiplier(chosen) && has_flipped(chosen)) {
    Bag turned = rest;
    for (const Term factor : chosen) turned.add(factor.flipped_if(true));
    Bag witness = rest;
    witness.add(forms_.number(1));
    rewrites_.push_back(
        {forms_.product(turned), forms_.negated_if(negative, forms_.product(witness))});
  }
}

// Rule 3, a factor at a time. A reversible factor may take either sign away with it.
void Cores::drop_factors(const Form& product) {
  for (std::size_t i = 0; i < product.parts.size(); ++i) {
    const Bag rest = select(product.parts, ~(1U << i));
    if (std::ranges::none_of(rest, [&](Term factor) { return forms_[factor].sign == 0; })) {
      continue;
    }
    const Term zero = forms_.product(rest);
    offer(zero);
    if (forms_[product.parts[i]].reversible) offer(forms_.negated_if(true, zero));
  }
}

Term Cores::replaced(const Form& form, std::size_t i, Term part) {
  Bag parts = form.parts;
  if (form.shape == Shape::sum) {
    parts[i] = forms_.negated_if(parts[i].flipped(), part);
    return forms_.sum(parts);
  }
  parts[i] = {part.form(), parts[i].flipped()};
  return forms_.negated_if(part.flipped(), forms_.product(parts));
}

}  // namespace puzzlewright::numbers
