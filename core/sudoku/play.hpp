#pragma once

#include "common/job.hpp"
#include "common/settings.hpp"
#include "sudoku/check.hpp"
#include "sudoku/grid.hpp"

namespace puzzlewright::sudoku {

// What the board should mark: `clashes`, among the clues and the attempt together.
inline JobPtr play(const Grid& clues, const Settings& settings) {
  const Grid grid = position(clues, settings.text("attempt")).value_or(clues);
  return reply([grid](Json& json) { json.field("clashes", clashes(grid)); });
}

}  // namespace puzzlewright::sudoku
