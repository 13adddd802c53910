#include "sudoku/logic/ladder.hpp"

#include <array>
#include <bit>

#include "sudoku/logic/techniques/techniques.hpp"

namespace puzzlewright::sudoku::logic {
namespace {

constexpr std::array rungs = {
    Rung{"full-house", 10, full_house, 0, Rung::any},
    Rung{"hidden-single", 12, hidden_single, in_boxes, Rung::any},
    Rung{"hidden-single", 15, hidden_single, in_lines, Rung::any},
    Rung{"naked-single", 23, naked_single, 0, Rung::any},
    Rung{"pointing", 26, locked_candidates, in_boxes, Rung::any},
    Rung{"claiming", 28, locked_candidates, in_lines, Rung::any},
    Rung{"naked-pair", 30, naked_subset, 2, Rung::any},
    Rung{"hidden-pair", 34, hidden_subset, 2, Rung::any},
    Rung{"naked-triple", 36, naked_subset, 3, Rung::any},
    Rung{"hidden-triple", 40, hidden_subset, 3, Rung::any},
    Rung{"naked-quad", 50, naked_subset, 4, Rung::any},
    Rung{"hidden-quad", 54, hidden_subset, 4, Rung::any},
};

}  // namespace

std::span<const Rung> ladder() { return rungs; }

Task try_rung(const Rung& rung, const Sheet& sheet, Found& found) {
  co_await rung.find(sheet, rung.order, found);
  for (Step& step : found.steps) {
    if (step.technique.empty()) step.technique = rung.name;
    if (step.rating == 0) step.rating = rung.rating;
  }
  co_await Spend{sheet.grid().size() / 4};
}

Task easiest_step(const Sheet& sheet, bool is_unique, Found& found, int ceiling) {
  for (const Rung& rung : rungs) {
    if (rung.rating > ceiling || !found.steps.empty()) break;
    if (rung.scope != Rung::any && !sheet.is_small()) continue;
    if (rung.scope != Rung::unique || is_unique) co_await try_rung(rung, sheet, found);
  }
}

Step trial(const Sheet& sheet, const Grid& solution) {
  int best = -1;
  for (int cell = 0; cell < solution.size(); ++cell) {
    if (sheet.at(cell) == 0) continue;
    if (best < 0 || std::popcount(sheet.at(cell)) < std::popcount(sheet.at(best))) best = cell;
  }
  Step step{.technique = "trial", .rating = trial_rating, .place = {{best, solution[best]}}};
  gather(step.extras, sheet, best, ~only(solution[best]));
  return step;
}

}  // namespace puzzlewright::sudoku::logic
