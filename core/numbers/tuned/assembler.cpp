#include "numbers/tuned/assembler.hpp"

#include <bit>
#include <utility>

namespace puzzlewright::numbers {

Task Assembler::meet(Entry a, Entry b, Entry c) {
  if (tables_.is_goal(a)) std::swap(a, c);
  if (tables_.is_goal(b)) std::swap(b, c);
  const Moves moves = moves_between(tables_.value(a), b, c);
  if (moves == 0) co_return;
  if (terms_of(a).size() == 0) co_await list_terms(a);
  const Range terms = terms_of(a);
  for (std::uint32_t i = terms.first; i < terms.last; ++i) co_await attach(terms_[i], moves, b, c);
}

Task Assembler::attach(Term term, Entry other, Entry goal) {
  const Rational value = forms_.value(term);
  const Moves moves = moves_between(abs(value), other, goal);
  if (moves == 0) return {};
  return attach(forms_.negated_if(value.is_negative(), term), moves, other, goal);
}

Task Assembler::attach(Term term, Moves moves, Entry other, Entry goal) {
  if (terms_of(other).size() == 0) co_await list_terms(other);
  const Range terms = terms_of(other);
  for (std::uint32_t i = terms.first; i < terms.last; ++i) {
    for (Moves left = moves; left != 0; left &= left - 1) {
      co_await reach(goal, join(term, std::countr_zero(left), terms_[i]));
      co_await Spend{2 * std::int64_t{search_.hand.effort()}};
    }
  }
}

Task Assembler::reach(Entry goal, Term term) {
  if (tables_.side(goal) == tables_.target() && !search_.target.is_zero()) {
    return search_.collector.offer(forms_.negated_if(search_.target.is_negative(), term));
  }
  return climbed_.insert(term.plain()) ? climb(goal, term) : Task();
}

// From a goal towards the target, undoing each move that led from the target to the goal.
Task Assembler::climb(Entry goal, Term term) {
  if (tables_.side(goal) == tables_.target()) {
    co_await search_.collector.offer(term);
    co_await search_.collector.offer(forms_.negated_if(true, term));
  }
  for (auto i = tables_.first_source(goal); i != Tables::end; i = tables_.source(i).next) {
    Entry other = tables_.source(i).a;
    Entry next_goal = tables_.source(i).b;
    if (tables_.is_goal(other)) std::swap(other, next_goal);
    std::uint8_t& moves = ways_back_.grow_to(i);
    if (moves == 0) moves = moves_between(tables_.value(goal), other, next_goal);
    co_await attach(term, moves, other, next_goal);
  }
}

Assembler::Moves Assembler::moves_between(const Rational& a, Entry b, Entry result) const {
  const Rational other = tables_.value(b);
  const Rational wanted = tables_.value(result);
  Moves moves = 0;
  for (std::size_t move = 0; move < unsigned_moves.size(); ++move) {
    if (tables_.result(a, move, other) == wanted) moves |= 1U << move;
  }
  return moves;
}

Term Assembler::join(Term a, std::size_t move, Term b) {
  const Term joined = unsigned_moves[move](a, b, forms_);
  return {joined.form(), forms_[joined].sign < 0};
}

Task Assembler::list_terms(Entry entry) {
  for (auto i = tables_.first_source(entry); i != Tables::end; i = tables_.source(i).next) {
    for (const Entry half : {tables_.source(i).a, tables_.source(i).b}) {
      if (terms_of(half).size() == 0) co_await list_terms(half);
    }
  }
  const auto first = static_cast<std::uint32_t>(terms_.size());
  if (size_of(tables_.side(entry)) == 1) {
    const Rational& number = search_.hand.first(tables_.side(entry));
    terms_.push_back(forms_.negated_if(number.is_negative(), forms_.number(number)));
  }
  for (auto i = tables_.first_source(entry); i != Tables::end; i = tables_.source(i).next) {
    const Tables::Source source = tables_.source(i);
    const Moves moves = moves_between(tables_.value(source.a), source.b, entry);
    const Range terms = terms_of(source.a);
    const Range others = terms_of(source.b);
    for (std::uint32_t j = terms.first; j < terms.last; ++j) {
      list_joins(terms_[j], moves, others);
      co_await Spend{2 * std::int64_t{others.size()} * search_.hand.effort()};
    }
  }
  terms_of(entry) = {first, static_cast<std::uint32_t>(terms_.size())};
}

void Assembler::list_joins(Term a, Moves moves, Range others) {
  for (; moves != 0; moves &= moves - 1) {
    for (std::uint32_t i = others.first; i < others.last; ++i) {
      const Term joined = join(a, std::countr_zero(moves), terms_[i]);
      if (listed_.insert(joined)) terms_.push_back(joined);
    }
  }
}

}  // namespace puzzlewright::numbers
