// A chessboard drawn with Q and dots, top rank first, with or without its ranks and files labelled.
#pragma once

#include <string_view>

#include "queens/classic/puzzle.hpp"

namespace puzzlewright::queens {

// Whether the text is such a drawing or a row of one, though perhaps with a slip in it.
bool is_drawn(std::string_view text);

Result<classic::Puzzle> read_drawn(std::string_view text);

}  // namespace puzzlewright::queens
