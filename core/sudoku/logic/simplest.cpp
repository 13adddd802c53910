#include "sudoku/logic/simplest.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace puzzlewright::sudoku::logic {

void Simplest::offer(Step& step, int size) {
  if (size > largest_ || (step.place.empty() && step.remove.empty())) return;
  if (!found_.wants_all) {
    found_.steps.clear();
    largest_ = size - 1;
  }
  for (const Step& known : found_.steps) {
    if (known.place == step.place && known.remove == step.remove) return;
  }
  found_.add(std::move(step));
}

int length_penalty(int candidates) {
  int tenths = 0;
  for (unsigned mark = 4; std::cmp_less(mark, candidates); mark += std::bit_floor(mark) / 2)
    ++tenths;
  return std::min(tenths, 14);  // No chain rates as high as a trial.
}

}  // namespace puzzlewright::sudoku::logic
