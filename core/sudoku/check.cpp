#include "sudoku/check.hpp"

#include <algorithm>

#include "sudoku/parse.hpp"

namespace puzzlewright::sudoku {
namespace {

constexpr std::string_view clue_changed = "clue-changed";

Error fault_at(int cell, std::string_view code, Digit digit) {
  return error_at(std::nullopt, code, row_of(cell) + 1, column_of(cell) + 1, digit);
}

}  // namespace

std::vector<Cell> clashes(const Grid& grid) {
  std::vector<Cell> found;
  for (Cell cell = 0; cell < cell_count; ++cell) {
    const auto same = [&](Cell peer) { return grid[peer] == grid[cell]; };
    if (grid[cell] != 0 && std::ranges::any_of(peers[cell], same)) found.push_back(cell);
  }
  return found;
}

Result<Grid> position(const Grid& clues, std::string_view attempt) {
  if (attempt.empty()) return clues;
  Result<Grid> grid = parse(attempt);
  for (int cell = 0; grid && cell < cell_count; ++cell) {
    Digit& digit = (*grid)[cell];
    if (digit == 0) digit = clues[cell];
    if (clues[cell] != 0 && digit != clues[cell]) {
      return std::unexpected(fault_at(cell, clue_changed, clues[cell]));
    }
  }
  return grid;
}

Verdict check(const Grid& clues, std::string_view attempt) {
  using enum Verdict::Status;
  const Result<Grid> grid = position(clues, attempt);
  if (!grid) return {grid.error().code == clue_changed ? wrong : invalid, grid.error()};
  if (const std::vector<Cell> cells = clashes(*grid); !cells.empty()) {
    const auto own = std::ranges::find(cells, 0, [&](Cell cell) { return clues[cell]; });
    const Cell cell = own == cells.end() ? cells.front() : *own;
    return {wrong, fault_at(cell, "clash", (*grid)[cell])};
  }
  if (const auto blanks = std::ranges::count(parse(attempt).value_or(clues), 0); blanks > 0) {
    return {incomplete, error_at(std::nullopt, "blanks-left", blanks)};
  }
  return {correct};
}

}  // namespace puzzlewright::sudoku
