#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/error.hpp"

namespace puzzlewright::queens::cube {

// From 0 here, and from 1 in text and in replies.
struct Cell {
  int x = 0;
  int y = 0;
  int z = 0;

  bool operator==(const Cell&) const = default;
  [[nodiscard]] std::array<int, 3> from_one() const { return {x + 1, y + 1, z + 1}; }
};

using Cells = std::vector<Cell>;

// Cells are numbered along x, then y, then z.
constexpr int index_of(Cell cell, int size) { return (cell.z * size + cell.y) * size + cell.x; }
constexpr Cell cell_at(int index, int size) {
  return {index % size, index / size % size, index / size / size};
}

// A step each way along the 13 lines through a cell: the rest of a 3×3×3 cube, seen from its
// middle.
constexpr std::array<Cell, 26> steps = [] {
  std::array<Cell, 26> all;
  for (int i = 0; i < 26; ++i) {
    const Cell cell = cell_at(i < 13 ? i : i + 1, 3);
    all[i] = {cell.x - 1, cell.y - 1, cell.z - 1};
  }
  return all;
}();

// Every coordinate that differs does so by the same amount. A cell is in line with itself.
inline bool in_line(Cell a, Cell b) {
  const std::array gaps = {std::abs(a.x - b.x), std::abs(a.y - b.y), std::abs(a.z - b.z)};
  const int widest = std::max({gaps[0], gaps[1], gaps[2]});
  return std::ranges::all_of(gaps, [&](int gap) { return gap == 0 || gap == widest; });
}

inline bool attacked_by(std::span<const Cell> queens, Cell cell) {
  return std::ranges::any_of(queens, [&](Cell queen) { return in_line(queen, cell); });
}

// By their numbers.
Cells in_order(Cells cells, int size);

// `1,1,1 2,3,1`.
std::string to_text(std::span<const Cell> cells);
inline std::string to_text(Cell cell) { return to_text({&cell, 1}); }

// Distinct cells inside the cube, in the order written.
Result<Cells> read_cells(std::string_view text, int size);

}  // namespace puzzlewright::queens::cube
