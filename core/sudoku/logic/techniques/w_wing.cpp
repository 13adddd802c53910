// Two cells that both hold xy, and a unit with two places for x, one seen by each. They cannot both
// be x, so one is y.
#include <bit>
#include <utility>

#include "sudoku/logic/patterns.hpp"
#include "sudoku/logic/techniques/techniques.hpp"

namespace puzzlewright::sudoku::logic {
namespace {

bool bridge_twins(const Sheet& sheet, int one, int other, int x, Found& found) {
  const int y = *digits_in(sheet.at(one) ^ only(x));
  const CellSet doomed = sheet.peers(one) & sheet.peers(other) & sheet.where(y);
  if (doomed.empty()) return false;
  for (int unit = 0; unit < sheet.unit_count(); ++unit) {
    if (std::popcount(sheet.places(unit, x)) != 2) continue;
    const CellSet bridge = homes(sheet, unit, x);
    const CellSet near = bridge & sheet.peers(one);
    const CellSet far = (bridge - near) & sheet.peers(other);
    if (near.empty() || far.empty()) continue;
    const CellSet twins = CellSet::of(one) | CellSet::of(other);
    Step step{.units = {unit}};
    gather(step.pattern, sheet, twins | bridge, only(x));
    gather(step.extras, sheet, twins, only(y));
    gather(step.remove, sheet, doomed, only(y));
    link_in_turn(step, {{one, y}, {one, x}, {*near, x}, {*far, x}, {other, x}, {other, y}});
    return found.add(std::move(step));
  }
  return false;
}

}  // namespace

Task w_wing(const Sheet& sheet, int /*order*/, Found& found) {
  CellSet untried = cells_with(sheet, 2);
  for (const int one : untried) {
    untried -= CellSet::of(one);
    for (const int other : untried - sheet.peers(one)) {
      if (sheet.at(one) != sheet.at(other)) continue;
      for (const int digit : digits_in(sheet.at(one))) {
        if (bridge_twins(sheet, one, other, digit, found)) return {};
      }
    }
  }
  return {};
}

}  // namespace puzzlewright::sudoku::logic
