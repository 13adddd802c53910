#pragma once

#include <string_view>
#include <vector>

#include "common/kind.hpp"
#include "sudoku/grid.hpp"

namespace puzzlewright::sudoku {

// Every cell that holds the same digit as one of its peers, in reading order.
std::vector<Cell> clashes(const Grid& grid);

Verdict check(const Grid& clues, std::string_view attempt);

}  // namespace puzzlewright::sudoku
