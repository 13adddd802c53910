// For techniques whose instances differ in size: keeps the smallest, or with `wants_all` one for
// each distinct result.
#pragma once

#include "sudoku/logic/step.hpp"

namespace puzzlewright::sudoku::logic {

class Simplest {
 public:
  static constexpr int any_size = 1 << 14;

  explicit Simplest(Found& found, int largest = any_size) : found_(found), largest_(largest) {}

  // The largest size that is still worth offering.
  [[nodiscard]] int largest() const { return largest_; }
  void offer(Step& step, int size);

 private:
  Found& found_;
  int largest_;
};

// What a chain of so many candidates adds to its rating, as Sudoku Explainer reckons it: a tenth
// for passing each of 4, 6, 8, 12, 16, 24...
int length_penalty(int candidates);

}  // namespace puzzlewright::sudoku::logic
