// A route that is changed only at its loose end, by Pósa's rotation:
//
//   start ── pivot ── a ── b ── end     becomes     start ── pivot ┄┄ end ── b ── a
//
// with a new leg from the end to the pivot, and then cut back to its last treasure.
//
// Invariant: the rope is a legal route, and `holder` gives the one step, if any, that holds each
// square. Without revisits every step holds its square. With them, only the start and the steps
// that collect a treasure do, and a new leg may cross anything.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "knight/board.hpp"

namespace puzzlewright::knight {

class Rope {
 public:
  static constexpr int nobody = -1;

  explicit Rope(const Hunt& hunt)
      : hunt_(hunt),
        steps_{{hunt.start, true}},
        holders_(hunt.board.squares(), nobody),
        missing_(hunt.treasures.count()) {
    holders_[hunt.start] = 0;
  }

  [[nodiscard]] int moves() const { return static_cast<int>(steps_.size()) - 1; }
  [[nodiscard]] Square end() const { return steps_.back().square; }
  [[nodiscard]] int holder(Square square) const { return holders_[square]; }
  [[nodiscard]] bool complete() const { return missing_ == 0; }

  // The moves from a step before the end to the next treasure, which a rotation there saves.
  [[nodiscard]] int slack(int pivot) const {
    int step = pivot + 1;
    while (!collects(step)) ++step;
    return step - pivot;
  }

  [[nodiscard]] Route route() const {
    Route squares;
    for (const Step& step : steps_) squares.push_back(step.square);
    return squares;
  }

  // Adds a leg, whose last square is a missing treasure or the pivot of a rotation.
  void follow(std::span<const Square> leg) {
    for (const Square square : leg.first(leg.size() - 1)) push(square, !hunt_.revisit);
    const int pivot = holders_[leg.back()];
    if (pivot == nobody) {
      push(leg.back(), true);
      --missing_;
      return;
    }
    std::reverse(steps_.begin() + pivot + 1, steps_.end());
    for (int step = pivot + 1; step <= moves(); ++step) {
      if (steps_[step].holds) holders_[steps_[step].square] = step;
    }
    cut(moves());
  }

  // Keeps at most this many moves, and ends on a treasure or the start.
  void cut(int most) {
    while (moves() > most || (moves() > 0 && !collects(moves()))) {
      if (collects(moves())) ++missing_;
      if (steps_.back().holds) holders_[end()] = nobody;
      steps_.pop_back();
    }
  }

 private:
  struct Step {
    Square square;
    bool holds;
  };

  [[nodiscard]] bool collects(int step) const {
    return steps_[step].holds && hunt_.treasures[steps_[step].square];
  }

  void push(Square square, bool holds) {
    steps_.push_back({square, holds});
    if (holds) holders_[square] = moves();
  }

  const Hunt& hunt_;
  std::vector<Step> steps_;
  std::vector<int> holders_;
  std::size_t missing_;
};

}  // namespace puzzlewright::knight
