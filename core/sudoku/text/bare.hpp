// Nearly every large batch is nothing but digits and dots, 81 to a line or nine to a row. These
// short cuts give just what the full reading would, or else decline.
#pragma once

#include <optional>
#include <string_view>

#include "common/kind.hpp"
#include "sudoku/grid.hpp"

namespace puzzlewright::sudoku::reading {

bool is_bare_line(std::string_view line);
bool is_bare_row(std::string_view line);

// Of empty lines and then at most nine bare rows.
std::optional<Cut> divide_bare(std::string_view lines, const Cut::Context& context);

// A bare line, or nine bare rows.
std::optional<Grid> read_bare(std::string_view text);

}  // namespace puzzlewright::sudoku::reading
