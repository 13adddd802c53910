#pragma once

#include <string_view>
#include <vector>

// What each kind's tests hand to the contract suite, in tests/core/<kind>/samples.cpp.
struct Samples {
  std::vector<std::string_view> algorithms;
  std::vector<std::string_view> puzzles;  // Valid, and quick for every algorithm to count in full.
};

Samples samples();
