// N queens on an n×n board with no two on a rank, a file or a diagonal.
#pragma once

#include <string>
#include <string_view>

#include "common/kind.hpp"
#include "queens/square.hpp"

namespace puzzlewright::queens::classic {

constexpr int largest = 100'000;

struct Puzzle {
  int size = 0;
  Squares placed{};  // In order. They may attack one another.
};

std::string format(const Puzzle& puzzle);
Verdict check(const Puzzle& puzzle, std::string_view attempt);
JobPtr solve(const Puzzle& puzzle, const Settings& settings);
JobPtr split(const Puzzle& puzzle, const Settings& settings, Share share);
JobPtr play(const Puzzle& puzzle, const Settings& settings);
JobPtr hint(const Puzzle& puzzle, const Settings& settings);

// A board with a few queens placed and exactly one completion.
JobPtr generate(const Settings& settings);

}  // namespace puzzlewright::queens::classic
