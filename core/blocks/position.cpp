#include "blocks/position.hpp"

#include <algorithm>
#include <cstdlib>

namespace puzzlewright::blocks {

Position position_of(const Board& board) {
  Position position{};
  std::ranges::transform(board.pieces, position.begin(), &Piece::at);
  return position;
}

Twins::Twins(const Board& board) {
  const std::vector<Piece>& pieces = board.pieces;
  for (std::size_t i = 0; i < pieces.size() && board.rules == Rules::klotski; ++i) {
    for (std::size_t j = i + 1; j < pieces.size(); ++j) {
      const bool alike = pieces[i].height == pieces[j].height && pieces[i].width == pieces[j].width;
      if (alike && i != board.target && j != board.target) pairs_.emplace_back(i, j);
    }
  }
}

std::size_t least_cost(const Board& board, const Position& position) {
  const Cell at = position[board.target];
  const Cell goal = board.goal();
  if (at == goal) return 0;
  const int rows = std::abs(row_of(at) - row_of(goal));
  const int columns = std::abs(column_of(at) - column_of(goal));
  Piece ground = board.pieces[board.target];
  ground.at = goal;
  if (board.rules == Rules::rush_hour) {
    ground = {ground.name, std::min(at, goal), ground.height + rows, ground.width + columns};
  }
  const auto meet = [](int a, int a_size, int b, int b_size) {
    return a < b + b_size && b < a + a_size;
  };
  std::size_t cost = board.metric == Metric::steps ? rows + columns : 1;
  for (std::size_t i = 0; i < board.pieces.size(); ++i) {
    const Piece& piece = board.pieces[i];
    if (i != board.target &&
        meet(row_of(position[i]), piece.height, row_of(ground.at), ground.height) &&
        meet(column_of(position[i]), piece.width, column_of(ground.at), ground.width)) {
      ++cost;
    }
  }
  return cost;
}

}  // namespace puzzlewright::blocks
