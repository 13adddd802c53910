// Queens in three dimensions: the most that fit in a cube with no two on a line along an axis, the
// diagonal of a face or the diagonal of the cube.
#pragma once

#include <string>
#include <string_view>

#include "common/kind.hpp"

namespace puzzlewright::queens::cube {

constexpr int largest = 32;

struct Puzzle {
  int size = 1;
};

inline std::string format(const Puzzle& puzzle) { return std::to_string(puzzle.size); }

// Only a search can tell whether an attempt has the most queens possible, so `correct` says less:
// that none attacks another, and that there is no room for one more.
Verdict check(const Puzzle& puzzle, std::string_view attempt);

JobPtr solve(const Puzzle& puzzle, const Settings& settings);
JobPtr play(const Puzzle& puzzle, const Settings& settings);
JobPtr hint(const Puzzle& puzzle, const Settings& settings);

}  // namespace puzzlewright::queens::cube
