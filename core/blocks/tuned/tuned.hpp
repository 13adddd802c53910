#pragma once

#include "blocks/search.hpp"

namespace puzzlewright::blocks {

struct Tuning {
  bool insist = false;                        // Never give up on the proof.
  std::size_t widest_cramped_layer = 80'000;  // Beyond this, bounds pay for themselves.
};

// The shortest route or, where proving that looks out of reach, a good one.
SearchPtr tuned(const Board& board, Tuning tuning = {});

}  // namespace puzzlewright::blocks
