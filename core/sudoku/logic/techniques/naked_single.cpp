// A cell with one candidate left.
#include <bit>

#include "sudoku/logic/techniques/techniques.hpp"

namespace puzzlewright::sudoku::logic {

Task naked_single(const Sheet& sheet, int /*order*/, Found& found) {
  for (int cell = 0; cell < sheet.grid().size(); ++cell) {
    if (!std::has_single_bit(sheet.at(cell))) continue;
    if (found.add({.place = {{cell, *digits_in(sheet.at(cell))}}})) break;
  }
  return {};
}

}  // namespace puzzlewright::sudoku::logic
