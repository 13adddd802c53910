// Counts the solutions of an empty board without ever building one. Placements in quadrants are
// joined into halves of the board, and halves are matched in bulk. The idea is that of Evgeny
// Kluev's N-Queens-Count-Sol.
#pragma once

#include "common/kind.hpp"

namespace puzzlewright::queens {

constexpr int smallest_counted = 4;
constexpr int largest_counted = 25;

// Adds only to the count and the nodes of its findings. The count is always a lower bound.
JobPtr count_solutions(int size, bool up_to_symmetry, Share share);

}  // namespace puzzlewright::queens
