#include "blocks/floor.hpp"

#include <algorithm>
#include <bitset>

namespace puzzlewright::blocks {

Floor::Floor(const Board& board) : rules_(board.rules) {
  for (std::size_t cell = 0; cell < cell_count; ++cell) {
    taken_[cell] = board.walls[cell] || !board.contains(static_cast<Cell>(cell));
  }
}

bool Floor::fits(Piece piece, Cell at) const {
  bool clear = true;
  piece.at = at;
  piece.for_each_cell([&](Cell cell) { clear = clear && !taken_[cell]; });
  return clear;
}

std::span<const Cell> Floor::destinations(const Piece& piece, Metric metric) {
  lift(piece);
  std::bitset<cell_count> seen;
  seen.set(reached_[0] = piece.at);
  std::size_t count = 1;
  const bool may_turn = rules_ == Rules::klotski && metric == Metric::moves;
  for (std::size_t next = 0; next < (metric == Metric::steps ? 1 : count); ++next) {
    const Cell from = reached_[next];
    for (const Direction way : directions) {
      if (rules_ == Rules::rush_hour && !piece.lies_along(way)) continue;
      if (next > 0 && !may_turn && way != entered_by_[from]) continue;
      const Cell to = neighbour(from, way);
      if (seen[to] || !fits(piece, to)) continue;
      seen[to] = true;
      entered_by_[to] = way;
      reached_[count++] = to;
    }
  }
  put(piece);
  return std::span(reached_).subspan(1, count - 1);
}

Move Floor::move_to(const Piece& piece, Cell destination) const {
  Move move{piece.name, ""};
  for (Cell at = destination; at != piece.at; at = neighbour(at, opposite(entered_by_[at]))) {
    move.path += letter_of(entered_by_[at]);
  }
  std::ranges::reverse(move.path);
  return move;
}

Floor furnished(const Board& board) {
  Floor floor(board);
  for (const Piece& piece : board.pieces) floor.put(piece);
  return floor;
}

}  // namespace puzzlewright::blocks
