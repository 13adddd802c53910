#include "sudoku/hint.hpp"

#include <algorithm>
#include <bit>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "sudoku/diagnosis/review.hpp"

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

// Boxes come first, because that is where people look first.
std::optional<Hint> only_place(const std::vector<Digits>& candidates, const Grid& solution) {
  const Geometry& geometry = solution.geometry();
  for (int unit = 3 * geometry.side - 1; unit >= 0; --unit) {
    for (const Cell cell : geometry.units[unit]) {
      const auto fits = [&](Cell place) { return (candidates[place] & only(solution[cell])) != 0; };
      if (fits(cell) && std::ranges::count_if(geometry.units[unit], fits) == 1) {
        return Hint{"only-place", cell, solution[cell], unit};
      }
    }
  }
  return std::nullopt;
}

std::optional<Hint> fewest_digits(const std::vector<Digits>& candidates, const Grid& solution) {
  std::optional<Hint> best;
  int fewest = solution.geometry().side + 1;
  for (int cell = 0; cell < solution.size(); ++cell) {
    const int digits = std::popcount(candidates[cell]);
    if (digits == 0 || digits >= fewest) continue;
    fewest = digits;
    best = Hint{digits == 1 ? "only-digit" : "search", cell, solution[cell]};
  }
  return best;
}

std::optional<Hint> next_move(const Grid& grid, const Grid& solution) {
  std::vector<Digits> candidates(grid.size());
  for (int cell = 0; cell < grid.size(); ++cell) {
    if (grid[cell] == 0) candidates[cell] = grid.candidates(cell);
  }
  const std::optional<Hint> placed = only_place(candidates, solution);
  return placed ? placed : fewest_digits(candidates, solution);
}

class Hinter final : public Review {
 public:
  using Review::Review;

  void describe(Json& answer) const override { answer.field("hint", hint_); }

 private:
  Task run() override {
    co_await Review::run();
    if (!wrong_.empty()) {
      hint_ = Hint{"mistake", wrong_.front(), position_.grid[wrong_.front()]};
    } else if (solution_) {
      hint_ = next_move(position_.grid, *solution_);
    }
  }

  std::optional<Hint> hint_;
};

}  // namespace

JobPtr hint(const Grid& clues, const Settings& settings) {
  return std::make_unique<Hinter>(clues, settings);
}

}  // namespace puzzlewright::sudoku
