#include "sudoku/logic/almost_locked.hpp"

#include <bit>

namespace puzzlewright::sudoku::logic {
namespace {

void grow_set(const Sheet& sheet, int unit, CellSet unused, CellSet cells, Digits digits,
              int largest, std::vector<AlmostLocked>& sets) {
  if (std::popcount(digits) > largest + 1 || cells.size() > largest) return;
  for (const int cell : unused) {
    unused -= CellSet::of(cell);
    if (sheet.at(cell) == 0) continue;
    grow_set(sheet, unit, unused, cells | CellSet::of(cell), digits | sheet.at(cell), largest,
             sets);
  }
  if (std::popcount(digits) != cells.size() + 1) return;
  for (const int earlier : sheet.geometry().units_of[*cells]) {
    if (earlier < unit && (cells - sheet.cells_of(earlier)).empty()) return;
  }
  AlmostLocked set{cells, digits, cells.size()};
  for (const int digit : digits_in(digits))
    set.watchers[digit] = sheet.seeing_all(cells & sheet.where(digit)) & sheet.where(digit);
  sets.push_back(set);
}

}  // namespace

std::vector<AlmostLocked> almost_locked_sets(const Sheet& sheet, int largest) {
  std::vector<AlmostLocked> sets;
  for (int unit = 0; unit < sheet.unit_count(); ++unit)
    grow_set(sheet, unit, sheet.cells_of(unit), {}, 0, largest, sets);
  return sets;
}

Digits contested(const Sheet& sheet, const AlmostLocked& one, const AlmostLocked& other) {
  Digits digits = 0;
  for (const int digit : digits_in(one.digits & other.digits)) {
    if (((other.cells & sheet.where(digit)) - one.watchers[digit]).empty()) digits |= only(digit);
  }
  return digits;
}

void remove_watchers(const AlmostLocked& one, const AlmostLocked& other, Digits digits,
                     Step& step) {
  for (const int digit : digits_in(digits)) {
    for (const int cell : one.watchers[digit] & other.watchers[digit])
      include(step.remove, {cell, digit});
  }
}

void link_sets(const Sheet& sheet, const AlmostLocked& from, const AlmostLocked& to, Digits digits,
               Step& step) {
  for (const int digit : digits_in(digits)) {
    const CellSet places = sheet.where(digit);
    step.draw({{*(from.cells & places), digit}, {*(to.cells & places), digit}, false});
  }
}

}  // namespace puzzlewright::sudoku::logic
