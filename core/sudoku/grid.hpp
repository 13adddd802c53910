// The 9×9 grid, and its geometry as data.
#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace puzzlewright::sudoku {

constexpr int side = 9;
constexpr int cell_count = side * side;

using Cell = std::uint8_t;   // 0 to 80, in reading order.
using Digit = std::uint8_t;  // 1 to 9, or 0 for a blank.
using Grid = std::array<Digit, cell_count>;

constexpr int row_of(int cell) { return cell / side; }
constexpr int column_of(int cell) { return cell % side; }
constexpr int box_of(int cell) { return row_of(cell) / 3 * 3 + column_of(cell) / 3; }

// The rows, then the columns, then the boxes.
using Unit = std::array<Cell, side>;
inline constexpr auto units = [] {
  std::array<Unit, 27> all{};
  for (Cell cell = 0; cell < cell_count; ++cell) {
    all[row_of(cell)][column_of(cell)] = cell;
    all[side + column_of(cell)][row_of(cell)] = cell;
    all[2 * side + box_of(cell)][row_of(cell) % 3 * 3 + column_of(cell) % 3] = cell;
  }
  return all;
}();

constexpr std::array<int, 3> units_of(int cell) {
  return {row_of(cell), side + column_of(cell), 2 * side + box_of(cell)};
}

// For each cell, the others that share a unit with it.
inline constexpr auto peers = [] {
  std::array<std::array<Cell, 20>, cell_count> all{};
  for (Cell a = 0; a < cell_count; ++a) {
    int found = 0;
    for (Cell b = 0; b < cell_count; ++b) {
      const bool shared =
          row_of(a) == row_of(b) || column_of(a) == column_of(b) || box_of(a) == box_of(b);
      if (shared && a != b) all[a][found++] = b;
    }
  }
  return all;
}();

inline std::string to_text(const Grid& grid) {
  std::string text(cell_count, '.');
  for (int cell = 0; cell < cell_count; ++cell) {
    text[cell] = grid[cell] == 0 ? '.' : static_cast<char>('0' + grid[cell]);
  }
  return text;
}

}  // namespace puzzlewright::sudoku
