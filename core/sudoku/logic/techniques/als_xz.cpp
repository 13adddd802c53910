// Two almost locked sets that contest a digit. One goes without it and holds all its others, so any
// other digit that they share is in one of them. If they contest two (variant 1), each gets one of
// those, and both hold all their others.
//
// With an `order`, one set is a single cell and there are that many cells in all: a larger wing.
#include <bit>

#include "sudoku/logic/almost_locked.hpp"
#include "sudoku/logic/simplest.hpp"
#include "sudoku/logic/techniques/techniques.hpp"

namespace puzzlewright::sudoku::logic {
namespace {

void offer_pair(const Sheet& sheet, const AlmostLocked& one, const AlmostLocked& other,
                Simplest& best) {
  const Digits links = contested(sheet, one, other);
  if (links == 0) return;
  Step step;
  if (std::has_single_bit(links)) {
    remove_watchers(one, other, one.digits & other.digits & ~links, step);
  } else {
    step.variant = 1;
    remove_watchers(one, other, links, step);
    remove_watchers(one, one, one.digits & ~links, step);
    remove_watchers(other, other, other.digits & ~links, step);
  }
  if (step.remove.empty()) return;
  gather(step.pattern, sheet, one.cells, one.digits);
  gather(step.extras, sheet, other.cells, other.digits);
  link_sets(sheet, one, other, links, step);
  best.offer(step, one.size + other.size);
}

}  // namespace

Task als_xz(const Sheet& sheet, int order, Found& found) {
  Simplest best(found, order > 0 ? order : Simplest::any_size);
  const std::vector<AlmostLocked> sets =
      almost_locked_sets(sheet, order > 0 ? order - 1 : sheet.side());
  for (const AlmostLocked& one : sets) {
    if (order > 0 && one.size > 1) continue;
    for (const AlmostLocked& other : sets) {
      const bool is_in_order = one.size < other.size || (one.size == other.size && &one < &other);
      if (is_in_order && one.size + other.size <= best.largest())
        offer_pair(sheet, one, other, best);
    }
    co_await Spend{std::ssize(sets) / 4};
  }
}

}  // namespace puzzlewright::sudoku::logic
