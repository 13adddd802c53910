// Which cells are taken, and so where a piece can go: the rules as the plain searches know them.
#pragma once

#include <array>
#include <span>

#include "blocks/board.hpp"
#include "blocks/route.hpp"

namespace puzzlewright::blocks {

class Floor {
 public:
  // With its walls, and no pieces yet.
  explicit Floor(const Board& board);

  void put(const Piece& piece) {
    piece.for_each_cell([&](Cell cell) { taken_[cell] = true; });
  }
  void lift(const Piece& piece) {
    piece.for_each_cell([&](Cell cell) { taken_[cell] = false; });
  }
  void shift(Piece& piece, Cell to) {
    lift(piece);
    piece.at = to;
    put(piece);
  }

  [[nodiscard]] bool fits(Piece piece, Cell at) const;

  // The cells that a piece on this floor can reach at a cost of one in the metric, nearest first.
  std::span<const Cell> destinations(const Piece& piece, Metric metric);

  // A shortest way to one of the cells that `destinations` has just given for this piece.
  [[nodiscard]] Move move_to(const Piece& piece, Cell destination) const;

 private:
  Rules rules_;
  std::array<bool, cell_count> taken_{};
  std::array<Cell, cell_count> reached_{};
  std::array<Direction, cell_count> entered_by_{};
};

// The floor with all the board's pieces on it.
Floor furnished(const Board& board);

}  // namespace puzzlewright::blocks
