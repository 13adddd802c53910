#pragma once

#include <string_view>

#include "common/error.hpp"
#include "common/kind.hpp"
#include "sudoku/grid.hpp"

namespace puzzlewright::sudoku {

LineShape shape(std::string_view line);

// Reads 81 cells on one line, or nine rows of nine. Clues that clash are no error here.
Result<Grid> parse(std::string_view text);

}  // namespace puzzlewright::sudoku
