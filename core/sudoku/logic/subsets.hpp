// What naked and hidden subsets and fish have in common: n masks that have only n bits among them.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sudoku/geometry.hpp"

namespace puzzlewright::sudoku::logic {

using Masks = std::array<std::uint32_t, sides.back()>;

struct Subset {
  std::uint32_t members = 0;  // Bit i stands for the i-th mask.
  std::uint32_t joint = 0;    // Their union.
};

// Every `size` of the masks whose union has at most `room` bits. Masks of under two bits are
// singles, and are left out.
std::vector<Subset> tight_subsets(const Masks& masks, int size, int room);

}  // namespace puzzlewright::sudoku::logic
