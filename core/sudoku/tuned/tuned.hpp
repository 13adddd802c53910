// The fast solver for the usual 9×9 grid.
#pragma once

#include "common/job.hpp"
#include "sudoku/grid.hpp"

namespace puzzlewright::sudoku {

// A search for every way to complete `clues`. If the clues clash, it finds none.
JobPtr solve_tuned(const Grid& clues);

}  // namespace puzzlewright::sudoku
