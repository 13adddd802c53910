#pragma once

#include "common/job.hpp"
#include "common/settings.hpp"

namespace puzzlewright::sudoku {

// Reads "seed", "size", "symmetry", and "technique" or else "difficulty". The job ends with no
// solution if no such puzzle turns up.
JobPtr generate(const Settings& settings);

}  // namespace puzzlewright::sudoku
