#pragma once

#include <string_view>

#include "common/kind.hpp"
#include "sudoku/text/words.hpp"

namespace puzzlewright::sudoku::reading {

// Sixteen cells with no digit above 4: a 4×4 puzzle, or else a row of a 16×16 one.
bool may_be_small_puzzle(const Line& line);

// Where the first grid ends, in a run of lines that are neither titles nor whole puzzles.
Cut divide(std::string_view lines, const Cut::Context& context);

}  // namespace puzzlewright::sudoku::reading
