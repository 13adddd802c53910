// What the algorithms have in common. Each offers the collector every way to make the target from
// exactly the numbers it is told to use.
#pragma once

#include <array>
#include <optional>

#include "common/task.hpp"
#include "numbers/classes/collector.hpp"
#include "numbers/hand.hpp"

namespace puzzlewright::numbers {

struct Search {
  const Hand& hand;
  Subset numbers;
  Rational target;
  Rules rules;
  Collector& collector;
  std::optional<double>& done;  // The share of the work behind it, if the algorithm can tell.
};

using Algorithm = Task (*)(const Search&);

Task tuned(const Search& search);
Task split(const Search& search);
Task subsets(const Search& search);
Task combine(const Search& search);

// One way to join two values a and b.
struct Move {
  Op op = Op::add;
  bool swapped = false;  // b comes first.

  // The result, unless the rules forbid it.
  [[nodiscard]] std::optional<Rational> operator()(const Rational& a, const Rational& b,
                                                   Rules rules) const {
    if (divides_by_zero(op, swapped ? a : b)) return std::nullopt;
    Rational value = swapped ? apply(b, op, a) : apply(a, op, b);
    if (!allows(rules, value)) return std::nullopt;
    return value;
  }

  Term operator()(Term a, Term b, Forms& forms) const {
    return swapped ? forms.join(b, op, a) : forms.join(a, op, b);
  }
};

constexpr std::array<Move, 6> all_moves{{{Op::add},
                                         {Op::multiply},
                                         {Op::subtract},
                                         {Op::subtract, true},
                                         {Op::divide},
                                         {Op::divide, true}}};

// An expression under construction. Most miss the target, so they are not put into normal form.
struct Tree {
  Rational value;
  Move move{Op::none};
  const Tree* a = nullptr;
  const Tree* b = nullptr;

  Term term(Forms& forms) const {
    if (move.op == Op::none) return forms.number(value);
    const Term first = a->term(forms);
    return move(first, b->term(forms), forms);
  }
};

}  // namespace puzzlewright::numbers
