#pragma once

#include "common/error.hpp"
#include "sudoku/grid.hpp"
#include "sudoku/text/words.hpp"

namespace puzzlewright::sudoku::reading {

// Reads a puzzle on one line, which may stand among names, ratings and its own solution.
Result<Grid> read_whole(const Line& line);

}  // namespace puzzlewright::sudoku::reading
