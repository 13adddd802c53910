// A puzzle written as its size, and then any queens already placed: `8 b4 d5`, `8x8`, `8 queens`.
#pragma once

#include <string_view>

#include "queens/classic/puzzle.hpp"
#include "queens/cube/cube.hpp"

namespace puzzlewright::queens {

// Whether the text is that, or an attempt at it, rather than a grid.
bool is_sized(std::string_view text);

Result<classic::Puzzle> read_sized_board(std::string_view text);
Result<cube::Puzzle> read_sized_cube(std::string_view text);

}  // namespace puzzlewright::queens
