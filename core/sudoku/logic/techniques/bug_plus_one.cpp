// Were every empty cell to have two candidates, and every digit two places in each unit that lacks
// it, then the candidates that one solution left over would be a second. So in a puzzle with one
// solution, a candidate that alone prevents this "bivalue universal grave" is true.
#include <bit>
#include <utility>

#include "sudoku/logic/patterns.hpp"
#include "sudoku/logic/techniques/techniques.hpp"

namespace puzzlewright::sudoku::logic {
namespace {

bool is_grave_without(const Sheet& sheet, Candidate spare) {
  for (int unit = 0; unit < sheet.unit_count(); ++unit) {
    for (int digit = 1; digit <= sheet.side(); ++digit) {
      const int count = std::popcount(sheet.places(unit, digit));
      const bool has_spare = digit == spare.digit && sheet.cells_of(unit).has(spare.cell);
      if (count != 0 && count != (has_spare ? 3 : 2)) return false;
    }
  }
  return true;
}

}  // namespace

Task bug_plus_one(const Sheet& sheet, int /*order*/, Found& found) {
  const CellSet triples = cells_with(sheet, 3);
  if (triples.size() != 1) return {};
  const int cell = *triples;
  for (int other = 0; other < sheet.grid().size(); ++other) {
    const int count = std::popcount(sheet.at(other));
    if (other != cell && count != 0 && count != 2) return {};
  }
  for (const int digit : digits_in(sheet.at(cell))) {
    if (!is_grave_without(sheet, {cell, digit})) continue;
    Step step{.place = {{cell, digit}}, .units = sheet.geometry().units_of[cell]};
    gather(step.pattern, sheet, sheet.peers(cell), only(digit));
    gather(step.extras, sheet, cell, ~only(digit));
    found.add(std::move(step));
  }
  return {};
}

}  // namespace puzzlewright::sudoku::logic
