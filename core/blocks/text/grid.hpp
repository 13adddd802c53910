// A letter for each cell: a row a line, rows joined by `/`, or a whole board unbroken. Numbers
// before and after a board on one line, as in Michael Fogleman's database, are passed over.
#pragma once

#include <optional>
#include <vector>

#include "blocks/text/draft.hpp"

namespace puzzlewright::blocks {

struct Mark {
  char letter;  // `.` for any way of writing an empty cell, and `x` for a wall.
  Place place;
};

using Row = std::vector<Mark>;

constexpr bool is_cell(char c) {
  return is_letter(c) || c == '.' || c == '_' || c == '-' || c == '0' || c == '#';
}

Result<std::vector<Row>> read_rows(Lines lines);

// Finds the pieces in at least one row of marks.
Result<Draft> draw(const std::vector<Row>& rows);

Result<Draft> read_grid(Lines lines, std::optional<Size> size);

}  // namespace puzzlewright::blocks
