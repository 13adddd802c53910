#pragma once

#include <functional>

#include "common/task.hpp"
#include "numbers/puzzle.hpp"

namespace puzzlewright::numbers {

// Visits every whole number that the puzzle's numbers make under its rules, most of them many
// times. It keeps all the values of every smaller subset, which is cheap up to six numbers.
Task each_total(const Puzzle& puzzle, std::function<void(const Rational&)> visit);

}  // namespace puzzlewright::numbers
