#pragma once

#include <vector>

#include "common/job.hpp"
#include "common/settings.hpp"
#include "sudoku/check.hpp"
#include "sudoku/position.hpp"

namespace puzzlewright::sudoku {

// What the board should mark, from the clues and the attempt together: `clashes`, and for each cell
// its `candidates`, the set of digits that none of its peers holds.
inline JobPtr play(const Grid& clues, const Settings& settings) {
  return reply([grid = Position(clues, settings.text("attempt")).grid](Json& json) {
    std::vector<Digits> candidates(grid.size());
    for (int cell = 0; cell < grid.size(); ++cell) candidates[cell] = grid.candidates(cell);
    json.field("clashes", clashes(grid)).field("candidates", candidates);
  });
}

}  // namespace puzzlewright::sudoku
