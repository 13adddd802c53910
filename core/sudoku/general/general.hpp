// The solver for any geometry.
#pragma once

#include "common/job.hpp"
#include "sudoku/grid.hpp"

namespace puzzlewright::sudoku {

// A search for every way to complete `clues`. If the clues clash, it finds none.
JobPtr solve_general(const Grid& clues);

}  // namespace puzzlewright::sudoku
