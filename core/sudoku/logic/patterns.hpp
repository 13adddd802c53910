// What the techniques that look for a shape on the grid have in common.
#pragma once

#include <initializer_list>

#include "sudoku/logic/step.hpp"

namespace puzzlewright::sudoku::logic {

// The line that crosses a row or column at one of its places.
inline int across(const Sheet& sheet, int line, int place) {
  return line < sheet.side() ? sheet.side() + place : place;
}

// The cells of a unit that can hold a digit.
CellSet homes(const Sheet& sheet, int unit, int digit);

// The cells that have this many candidates.
CellSet cells_with(const Sheet& sheet, int count);

// The units first + i, for each bit i.
std::vector<int> units_from(int first, std::uint32_t mask);

// Links each candidate to the next, strongly and weakly by turns. The last link is strong.
void link_in_turn(Step& step, std::initializer_list<Candidate> chain);

}  // namespace puzzlewright::sudoku::logic
