// Text is read in four steps: words.hpp, lines.hpp, table.hpp and cells.hpp.
#pragma once

#include <string_view>

#include "common/error.hpp"
#include "common/kind.hpp"
#include "sudoku/grid.hpp"

namespace puzzlewright::sudoku {

LineShape shape(std::string_view line);

// Reads a grid of any size, on one line or as rows. Clues that clash are no error here.
Result<Grid> parse(std::string_view text);

}  // namespace puzzlewright::sudoku
