// The second step: what each line is, as far as can be told without its neighbours.
#pragma once

#include <string_view>
#include <vector>

#include "sudoku/text/words.hpp"

namespace puzzlewright::sudoku::reading {

constexpr int classic = 9;

// More than the longest row with a label before it.
constexpr int fewest_in_whole = 28;

// Sets the line's kind, and drops the words that only introduce its cells.
Line classify(Line line);

// Rows joined by `/` come out as lines of their own.
std::vector<Line> read_lines(std::string_view text);

}  // namespace puzzlewright::sudoku::reading
