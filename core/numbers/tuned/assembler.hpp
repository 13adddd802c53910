// Builds expressions for the few entries that turn out to be part of a solution. It checks every
// step in exact arithmetic, so whatever it is told, it offers only true solutions.
#pragma once

#include <cstdint>

#include "common/paged.hpp"
#include "common/task.hpp"
#include "numbers/classes/forms.hpp"
#include "numbers/tuned/tables.hpp"

namespace puzzlewright::numbers {

class Assembler {
 public:
  Assembler(const Search& search, const Tables& tables)
      : search_(search), tables_(tables), forms_(search.collector.forms()) {}

  // Offers every solution in which three entries meet. Just one of them is a goal.
  Task meet(Entry a, Entry b, Entry c);

  // Offers every solution in which the term and an expression for `other` join to reach the goal.
  Task attach(Term term, Entry other, Entry goal);

 private:
  using Moves = unsigned;  // A bit for each of `unsigned_moves`.

  [[nodiscard]] Moves moves_between(const Rational& a, Entry b, Entry result) const;
  Term join(Term a, std::size_t move, Term b);
  Range& terms_of(Entry entry) { return ranges_.grow_to(entry); }
  Task list_terms(Entry entry);
  void list_joins(Term a, Moves moves, Range others);
  Task attach(Term term, Moves moves, Entry other, Entry goal);
  Task reach(Entry goal, Term term);
  Task climb(Entry goal, Term term);

  const Search& search_;
  const Tables& tables_;
  Forms& forms_;
  Paged<Term> terms_;              // Oriented so that none is negative.
  Paged<std::uint8_t> ways_back_;  // For each source of a goal, the moves that undo it, once known.
  Paged<Range> ranges_;  // Each entry's expressions in `terms_`; empty until they are needed.
  // A form decides which numbers it holds and what it comes to, and so which entry it belongs to.
  TermSet listed_;
  TermSet climbed_;
};

}  // namespace puzzlewright::numbers
