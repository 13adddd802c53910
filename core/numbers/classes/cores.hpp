// When a player would call two solutions the same. Any sub-expression may be rewritten thus:
//
//   1. x*u and x/u become x, when u is 1.
//   2. x+z and x-z become x, when z is 0.
//   3. z*x and z/x become z, when z is 0.
//   4. x/y becomes y/x, and x-y becomes y-x, when x equals y.
//
// A solution's core is the first, by Forms::precedes, of all that it can become. The rules speak of
// written expressions, so a rewrite counts only if the whole can be written with no unary minus.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/task.hpp"
#include "numbers/classes/forms.hpp"

namespace puzzlewright::numbers {

class Cores {
 public:
  // `effort` is the cost of one exact operation, as Hand gives it.
  Cores(Forms& forms, int effort) : forms_(forms), effort_(effort) {}

  Task find(Term solution, Term& core);

 private:
  // A rewrite is allowed if its witness can be written. That is the result itself, except when a
  // quotient is turned over: there it is the expression with a plain 1 in the quotient's place.
  struct Rewrite {
    Term result;
    Term witness;
  };

  // Where a form's rewrites lie in `rewrites_`.
  struct Listing {
    Range rewrites;
    bool known = false;
  };

  Task list_rewrites(Term form);
  void rewrite_sum(const Bag& chosen, const Bag& rest);
  void rewrite_product(const Bag& chosen, const Bag& rest, bool negative);
  void drop_factors(const Form& product);
  Term replaced(const Form& form, std::size_t i, Term part);
  void offer(Term result) { rewrites_.push_back({result, result}); }

  Forms& forms_;
  std::int64_t effort_;
  Paged<Rewrite> rewrites_;
  TermMap<Listing> listings_;
  TermMap<std::optional<Term>> cores_;
};

}  // namespace puzzlewright::numbers
