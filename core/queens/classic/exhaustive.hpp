// Exhaustive search that always fills the rank or file with the fewest safe squares.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "common/task.hpp"
#include "queens/classic/endgame.hpp"

namespace puzzlewright::queens::classic {

class Exhaustive : public TaskJob {
 public:
  explicit Exhaustive(Goal goal, Share share = {})
      : goal_(std::move(goal)), board_(goal_.board()), share_(share) {}

  [[nodiscard]] std::optional<double> fraction() const override;

 protected:
  Task run() override { return explore(); }

  // Each records every completion of the board, and leaves the board as it was.
  Task explore();
  Task explore_with(Square square);

  Goal& goal() { return goal_; }
  Board& board() { return board_; }

 private:
  Task find_tightest_line(const std::vector<int>& ranks, Squares& choices) const;

  Goal goal_;
  Board board_;
  Share share_;
  std::optional<Endgame> endgame_;
};

}  // namespace puzzlewright::queens::classic
