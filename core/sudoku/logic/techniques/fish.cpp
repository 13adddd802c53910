// Some parallel lines whose places for a digit lie on only as many lines across, which then have it
// nowhere else: an X-wing of two, a swordfish of three or a jellyfish of four.
#include <utility>

#include "sudoku/logic/patterns.hpp"
#include "sudoku/logic/subsets.hpp"
#include "sudoku/logic/techniques/techniques.hpp"

namespace puzzlewright::sudoku::logic {

Task fish(const Sheet& sheet, int order, Found& found) {
  const int side = sheet.side();
  for (int digit = 1; digit <= side; ++digit) {
    for (const int first : {0, side}) {
      Masks lines{};
      for (int line = 0; line < side; ++line) lines[line] = sheet.places(first + line, digit);
      for (const auto [bases, covers] : tight_subsets(lines, order, order)) {
        Step step{.units = units_from(first, bases), .covers = units_from(side - first, covers)};
        for (const int cover : step.covers) {
          gather_in_unit(step.pattern, sheet, cover, bases, only(digit));
          gather_in_unit(step.remove, sheet, cover, sheet.places(cover, digit) & ~bases,
                         only(digit));
        }
        if (found.add(std::move(step))) return {};
      }
    }
  }
  return {};
}

}  // namespace puzzlewright::sudoku::logic
