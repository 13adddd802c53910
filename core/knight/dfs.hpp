#pragma once

#include <memory>

#include "knight/record.hpp"

namespace puzzlewright::knight {

// The textbook method: depth-first branch and bound, with a bitboard of visited squares.
std::unique_ptr<Method> depth_first(Record& record);

}  // namespace puzzlewright::knight
