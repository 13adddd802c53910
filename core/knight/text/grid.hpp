// A board drawn a rank to a line, with or without labels.
#pragma once

#include <vector>

#include "knight/board.hpp"
#include "knight/text/words.hpp"

namespace puzzlewright::knight {

// The files' labels, or mostly cells: a row with a slip in it is still a row.
bool is_grid_line(const Line& line);

Result<Hunt> read_grid(const std::vector<Line>& lines);

}  // namespace puzzlewright::knight
