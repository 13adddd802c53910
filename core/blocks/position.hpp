// Where the pieces are, apart from what they are.
#pragma once

#include <array>
#include <utility>
#include <vector>

#include "blocks/board.hpp"

namespace puzzlewright::blocks {

// Each piece's top left cell, in the order of Board::pieces.
using Position = std::array<Cell, most_pieces>;

Position position_of(const Board& board);

// Klotski can swap pieces of one shape, and it makes no difference. Keeping such twins in order of
// cell makes all those positions one.
class Twins {
 public:
  explicit Twins(const Board& board);

  void sort(Position& position) const {
    for (const auto& [i, j] : pairs_) {
      if (position[i] > position[j]) std::swap(position[i], position[j]);
    }
  }

 private:
  std::vector<std::pair<std::uint8_t, std::uint8_t>> pairs_;  // As a selection sort compares them.
};

// A simple lower bound on the way out.
// The target must travel, and every piece on the ground that it is sure to cover must move: in
// Rush Hour the lane ahead, in Klotski the goal itself. One move changes this by one at most.
std::size_t least_cost(const Board& board, const Position& position);

}  // namespace puzzlewright::blocks
