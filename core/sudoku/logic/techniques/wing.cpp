// A pivot that sees two cells holding xz and yz. Whether the pivot is x or y, one of them is z.
// That is an XY-wing; in an XYZ-wing the pivot may be z itself. `order` counts the pivot's
// candidates.
#include <bit>
#include <utility>

#include "sudoku/logic/patterns.hpp"
#include "sudoku/logic/techniques/techniques.hpp"

namespace puzzlewright::sudoku::logic {
namespace {

Step wing_step(const Sheet& sheet, int pivot, CellSet pincers, Digits shared) {
  const int digit = *digits_in(shared);
  const CellSet cells = pincers | CellSet::of(pivot);
  Step step;
  gather(step.remove, sheet, sheet.seeing_all(cells & sheet.where(digit)), shared);
  if (step.remove.empty()) return step;
  gather(step.pattern, sheet, cells, ~shared);
  gather(step.extras, sheet, cells, shared);
  for (const int pincer : pincers) {
    const int other = *digits_in(sheet.at(pincer) ^ shared);
    link_in_turn(step, {{pivot, other}, {pincer, other}, {pincer, digit}});
  }
  return step;
}

}  // namespace

Task wing(const Sheet& sheet, int order, Found& found) {
  const CellSet pairs = cells_with(sheet, 2);
  for (const int pivot : cells_with(sheet, order)) {
    CellSet untried = pairs & sheet.peers(pivot);
    for (const int one : untried) {
      untried -= CellSet::of(one);
      for (const int other : untried) {
        const Digits shared = sheet.at(one) & sheet.at(other);
        const Digits unshared = sheet.at(one) ^ sheet.at(other);
        if (!std::has_single_bit(shared) || (sheet.at(pivot) & ~shared) != unshared) continue;
        if (found.add(wing_step(sheet, pivot, CellSet::of(one) | CellSet::of(other), shared)))
          return {};
      }
    }
  }
  return {};
}

}  // namespace puzzlewright::sudoku::logic
