#pragma once

#include "common/error.hpp"
#include "sudoku/grid.hpp"
#include "sudoku/text/table.hpp"

namespace puzzlewright::sudoku::reading {

// Reads a puzzle that has a line for each row.
Result<Grid> read_rows(const Table& table);

}  // namespace puzzlewright::sudoku::reading
