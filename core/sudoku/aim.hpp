// What the generator is asked for, and how near a puzzle's explanation comes to it.
#pragma once

#include <algorithm>
#include <string>

#include "common/settings.hpp"
#include "sudoku/logic/path.hpp"

namespace puzzlewright::sudoku {

// A grade, or else a technique that is to be the hardest step.
struct Aim {
  Aim(const Settings& settings, int side) : technique(settings.text("technique")) {
    using logic::grades;
    if (technique.empty()) {
      const auto name = settings.text("difficulty", grades[side == 4 ? 0 : 1].name);
      for (const logic::Grade& grade : grades) {
        floor = ceiling;
        ceiling = grade.ceiling;
        if (grade.name == name) break;
      }
    }
    for (const logic::Rung& each : logic::ladder()) {
      if (each.name != technique || (side > 9 && each.scope != logic::Rung::any)) continue;
      rung = &each;
      // A long chain is rated a little above its rung.
      ceiling = each.rating + (each.rating > grades[2].ceiling ? 3 : 0);
    }
    // Every 4×4 puzzle is easy.
    if (side == 4 && std::max(floor + 1, rung != nullptr ? ceiling : 0) > grades[0].ceiling) {
      ceiling = 0;
    }
  }

  [[nodiscard]] bool is_hopeless() const { return ceiling == 0; }
  [[nodiscard]] bool is_easy() const { return ceiling <= logic::grades[0].ceiling; }

  // The highest rating of a step of the technique, or 0 if the path has none.
  [[nodiscard]] int use_in(const logic::Path& path) const {
    int rating = 0;
    for (const logic::Step& step : path.steps) {
      if (step.technique == technique) rating = std::max(rating, step.rating);
    }
    return rating;
  }

  [[nodiscard]] bool is_met_by(const logic::Path& path) const {
    return path.finished && (rung != nullptr ? use_in(path) == path.rating : path.rating > floor);
  }

  std::string technique;
  const logic::Rung* rung = nullptr;  // The technique's hardest.
  int floor = 0;                      // The rating must be above this,
  int ceiling = 0;                    // and no more than this.
};

}  // namespace puzzlewright::sudoku
