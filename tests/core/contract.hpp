#pragma once

#include <string_view>
#include <vector>

#include "common/settings.hpp"

// What each kind's tests hand to the contract suite and the fuzzer, in
// tests/core/<kind>/samples.cpp.
struct Samples {
  std::vector<std::string_view> algorithms;
  std::vector<std::string_view> puzzles;  // Valid, and quick for every algorithm to count in full.
  puzzlewright::Settings::Entries options{};  // The fuzzer tries these, one at a time.
};

Samples samples();
