// The deductions that a person makes, by which a new puzzle is graded.
#pragma once

#include <cstdint>

#include "queens/regions/board.hpp"

namespace puzzlewright::queens::regions {

// Each allows the deductions of those before it.
enum class Level : std::uint8_t {
  easy,    // A unit has one square left; a region lies in one line, or a line in one region.
  medium,  // A queen on this square would leave some unit with none.
  hard,    // Several regions lie in as many neighbouring lines, or those lines in the regions.
};

// Makes the simplest deduction that there is, or returns false. The board must have a solution, not
// be full, and have its regions numbered from 0 without a gap.
bool deduce(Board& board, Level level);

}  // namespace puzzlewright::queens::regions
