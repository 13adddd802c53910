#pragma once

#include "common/task.hpp"
#include "numbers/collector.hpp"
#include "numbers/hand.hpp"
#include "numbers/puzzle.hpp"
#include "numbers/search.hpp"

namespace puzzlewright::numbers {

// Runs an algorithm over a puzzle: over the whole hand, or in Countdown over each choice of tiles,
// fewest first.
class Solver final : public TaskJob {
 public:
  Solver(const Puzzle& puzzle, const Settings& settings);

  [[nodiscard]] const std::vector<Expression>& reported() const { return collector_.reported(); }

 private:
  Task run() override;

  Puzzle puzzle_;
  Hand hand_;
  Algorithm algorithm_;
  Collector collector_;
  double done_ = 0;
};

}  // namespace puzzlewright::numbers
