// Where to guess: in a cell with few digits left and a large part in recent failures.
#pragma once

#include <bit>
#include <optional>
#include <vector>

#include "sudoku/general/trail.hpp"

namespace puzzlewright::sudoku::general {

class Chooser {
 public:
  Chooser(const Cover& cover, const Trail& trail, int cells)
      : cover_(cover), trail_(trail), blame_(cover.choices()), last_held_(cells) {}

  void blame(Choice choice) { blame_[choice] += weight_; }

  // Each failure weighs more than the one before, which is to let the earlier ones fade.
  void note_failure() {
    constexpr float growth = 1.01F;
    constexpr float heaviest = 1e15F;
    weight_ *= growth;
    if (weight_ > heaviest) {
      weight_ /= heaviest;
      for (float& blame : blame_) blame = blame < 1 ? 0 : blame / heaviest;
    }
    for (int cell = 0; cell < cells(); ++cell) {
      if (is_settled(cell)) last_held_[cell] = trail_.open(cell);
    }
  }

  // Nothing, if the grid is full. Adds the steps that it took to `steps`.
  std::optional<Choice> choose(int& steps) const {
    std::optional<int> best;
    float highest = 0;
    for (int cell = 0; cell < cells(); ++cell) {
      if (is_settled(cell)) continue;
      const int digits = std::popcount(trail_.open(cell));
      float score = 1e-9F;
      for (Members rest = trail_.open(cell); rest != 0; rest &= rest - 1) {
        score += blame_[cover_.member(cell, rest)];
      }
      score /= static_cast<float>(digits * digits);
      if (score > highest) {
        highest = score;
        best = cell;
      }
      steps += digits / 4;
    }
    steps += cells() / 8;
    return best ? std::optional(choose_in(*best)) : std::nullopt;
  }

 private:
  [[nodiscard]] int cells() const { return static_cast<int>(last_held_.size()); }
  [[nodiscard]] bool is_settled(int cell) const {
    return (trail_.open(cell) & (trail_.open(cell) - 1)) == 0;
  }

  // Going back to the digit that the cell last held keeps the work that a restart would lose.
  [[nodiscard]] Choice choose_in(int cell) const {
    Members rest = trail_.open(cell);
    if ((rest & last_held_[cell]) != 0) rest = last_held_[cell];
    Choice best = cover_.member(cell, rest);
    for (; rest != 0; rest &= rest - 1) {
      const Choice choice = cover_.member(cell, rest);
      if (blame_[choice] > blame_[best]) best = choice;
    }
    return best;
  }

  const Cover& cover_;
  const Trail& trail_;
  std::vector<float> blame_;
  std::vector<Members> last_held_;
  float weight_ = 1;
};

}  // namespace puzzlewright::sudoku::general
