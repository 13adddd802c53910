#pragma once

#include <string_view>

#include "common/kind.hpp"
#include "numbers/puzzle.hpp"

namespace puzzlewright::numbers {

Verdict check(const Puzzle& puzzle, std::string_view text);

}  // namespace puzzlewright::numbers
