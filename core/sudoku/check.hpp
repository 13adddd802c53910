#pragma once

#include <string_view>
#include <vector>

#include "common/kind.hpp"
#include "sudoku/grid.hpp"

namespace puzzlewright::sudoku {

// Every cell that holds the same digit as one of its peers, in reading order.
std::vector<Cell> clashes(const Grid& grid);

// The clues with the player's digits added. An attempt may not change a clue.
Result<Grid> position(const Grid& clues, std::string_view attempt);

Verdict check(const Grid& clues, std::string_view attempt);

}  // namespace puzzlewright::sudoku
