// Some digits that have only as many places in a unit, which then hold no other digit.
#include <utility>

#include "sudoku/logic/subsets.hpp"
#include "sudoku/logic/techniques/techniques.hpp"

namespace puzzlewright::sudoku::logic {

Task hidden_subset(const Sheet& sheet, int order, Found& found) {
  for (int unit = sheet.unit_count() - 1; unit >= 0; --unit) {
    Masks homes{};
    for (int digit = 1; digit <= sheet.side(); ++digit)
      homes[digit - 1] = sheet.places(unit, digit);
    for (const auto [digits, places] : tight_subsets(homes, order, order)) {
      Step step{.units = {unit}};
      gather_in_unit(step.pattern, sheet, unit, places, digits);
      gather_in_unit(step.remove, sheet, unit, places, ~digits);
      if (found.add(std::move(step))) return {};
    }
  }
  return {};
}

}  // namespace puzzlewright::sudoku::logic
