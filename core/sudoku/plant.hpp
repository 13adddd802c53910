// Hidden quads and jellyfish are too rare to climb to, so the generator starts from one.
#pragma once

#include <string_view>

#include "common/random.hpp"
#include "sudoku/grid.hpp"

namespace puzzlewright::sudoku {

// Blanks the pattern's cells in a full 9×9 grid, and copies the clues that it rests on to `kept`.
// False if the technique is another.
bool plant(std::string_view technique, Grid& grid, Grid& kept, Random& random);

}  // namespace puzzlewright::sudoku
