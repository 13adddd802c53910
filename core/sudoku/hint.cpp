#include "sudoku/hint.hpp"

#include <algorithm>
#include <optional>
#include <ranges>
#include <string_view>

#include "sudoku/position.hpp"
#include "sudoku/search.hpp"

namespace puzzlewright::sudoku {
namespace {

struct Hint {
  std::string_view reason;
  int cell;
  Digit digit;
  std::optional<int> unit{};

  void describe(Json& json) const {
    json.field("reason", reason).field("cell", cell).field("digit", digit).field("unit", unit);
  }
};

std::optional<Grid> any_solution(const Grid& grid) {
  const Findings found = finish(*search(grid), {});
  return found.count > 0 ? std::optional(from_text(grid.geometry(), found.solutions.front()))
                         : std::nullopt;
}

bool fits(const Grid& grid, int cell, int digit) {
  return grid[cell] == 0 && (grid.candidates(cell) & only(digit)) != 0;
}

// Boxes come first, because that is where people look first.
std::optional<Hint> only_place(const Grid& grid, const Grid& solution) {
  for (const int unit : std::views::iota(0, 3 * grid.geometry().side) | std::views::reverse) {
    for (const Cell cell : grid.geometry().units[unit]) {
      const auto takes_digit = [&](Cell other) { return fits(grid, other, solution[cell]); };
      if (grid[cell] == 0 && std::ranges::count_if(grid.geometry().units[unit], takes_digit) == 1) {
        return Hint{"only-place", cell, solution[cell], unit};
      }
    }
  }
  return std::nullopt;
}

std::optional<Hint> fewest_digits(const Grid& grid, const Grid& solution) {
  std::optional<Hint> best;
  std::int64_t fewest = grid.geometry().side + 1;
  for (int cell = 0; cell < grid.size(); ++cell) {
    const auto digits = std::ranges::count_if(std::views::iota(1, grid.geometry().side + 1),
                                              [&](int digit) { return fits(grid, cell, digit); });
    if (digits == 0 || digits >= fewest) continue;
    fewest = digits;
    best = Hint{digits == 1 ? "only-digit" : "search", cell, solution[cell]};
  }
  return best;
}

// The player's digits go in one by one, so that a grid with several solutions blames a digit that
// is really at odds with the others.
std::optional<Hint> first_mistake(Grid sound, const Grid& grid) {
  if (!any_solution(sound)) return std::nullopt;
  for (int cell = 0; cell < grid.size(); ++cell) {
    if (sound[cell] == grid[cell]) continue;
    sound[cell] = grid[cell];
    if (!any_solution(sound)) return Hint{"mistake", cell, grid[cell]};
  }
  return std::nullopt;
}

std::optional<Hint> find_hint(const Grid& clues, const Grid& grid) {
  const std::optional<Grid> solution = any_solution(grid);
  if (!solution) return first_mistake(clues, grid);
  return only_place(grid, *solution).or_else([&] { return fewest_digits(grid, *solution); });
}

}  // namespace

JobPtr hint(const Grid& clues, const Settings& settings) {
  const Grid grid = Position(clues, settings.text("attempt")).grid;
  return reply([found = find_hint(clues, grid)](Json& json) { json.field("hint", found); });
}

}  // namespace puzzlewright::sudoku
