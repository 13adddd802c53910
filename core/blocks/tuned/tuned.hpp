#pragma once

#include "blocks/search.hpp"

namespace puzzlewright::blocks {

// The shortest route or, where proving that looks out of reach, a good one. With `insist` it goes
// on with the proof regardless.
SearchPtr tuned(const Board& board, bool insist = false);

}  // namespace puzzlewright::blocks
