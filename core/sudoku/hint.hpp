#pragma once

#include "common/job.hpp"
#include "common/settings.hpp"
#include "sudoku/grid.hpp"

namespace puzzlewright::sudoku {

// The field `hint` is {reason, cell, digit, unit?}, and is absent when the grid is full or the
// puzzle has no solution. The reason is one of:
//   mistake      the player's digit in this cell is in the way of a solution
//   only-place   the digit fits nowhere else in the unit (an index into `units`)
//   only-digit   the cell's peers hold every other digit
//   search       nothing so simple applies, and the digit comes from a solution
JobPtr hint(const Grid& clues, const Settings& settings);

}  // namespace puzzlewright::sudoku
