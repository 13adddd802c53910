#pragma once

#include "common/job.hpp"
#include "sudoku/diagnosis/inquiry.hpp"
#include "sudoku/grid.hpp"

namespace puzzlewright::sudoku {

// The first two clues that repeat a digit in a unit, or no cells.
Cells first_clash(const Grid& clues);

// Runs `search`, and if that finds no solution to `clues` adds these fields. Each has a bounded
// amount of work, and is absent if that was not enough.
//   conflict   clues that have no solution, but would have without any one of them
//   suspects   the clues whose removal alone allows a solution
JobPtr with_conflict(const Grid& clues, JobPtr search);

}  // namespace puzzlewright::sudoku
