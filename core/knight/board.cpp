#include "knight/board.hpp"

#include <algorithm>
#include <utility>

namespace puzzlewright::knight {

std::vector<Square> Board::list(const SquareSet& set) const {
  std::vector<Square> members;
  for (Square square = 0; square < squares(); ++square) {
    if (set[square]) members.push_back(square);
  }
  return members;
}

std::string Board::name(Square square) const {
  return static_cast<char>('a' + file(square)) + std::to_string(rank(square) + 1);
}

std::vector<std::string> Board::names(std::span<const Square> several) const {
  std::vector<std::string> all;
  for (const Square square : several) all.push_back(name(square));
  return all;
}

std::string Board::text(std::span<const Square> several) const {
  std::string all;
  for (const Square square : several) {
    if (!all.empty()) all += ' ';
    all += name(square);
  }
  return all;
}

std::string to_text(const Hunt& hunt) {
  const Board& board = hunt.board;
  std::string text = std::to_string(board.size) + ' ' + board.name(hunt.start) + ':';
  if (hunt.treasures.any()) text += ' ' + board.text(board.list(hunt.treasures));
  return hunt.revisit ? text : text + " revisit=false";
}

MoveTable::MoveTable(const Hunt& hunt) : rows_(hunt.board.squares()) {
  constexpr std::array<std::pair<int, int>, 8> leaps = {
      {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}};
  const Board& board = hunt.board;
  for (Square square = 0; square < board.squares(); ++square) {
    for (const auto& [across, up] : leaps) {
      const int file = board.file(square) + across;
      const int rank = board.rank(square) + up;
      if (!board.holds(file, rank)) continue;
      const Square to = board.at(file, rank);
      if (hunt.closed[to]) continue;
      rows_[square].to[rows_[square].count++] = to;
    }
  }
}

std::vector<std::uint8_t> MoveTable::distances(Square source, const SquareSet& stops) const {
  std::vector<std::uint8_t> distance(rows_.size(), far);
  std::vector<Square> queue(rows_.size(), source);
  distance[source] = 0;
  for (std::size_t head = 0, tail = 1; head < tail; ++head) {
    for (const Square to : from(queue[head])) {
      if (distance[to] != far) continue;
      distance[to] = static_cast<std::uint8_t>(std::min(distance[queue[head]] + 1, far - 1));
      if (!stops[to]) queue[tail++] = to;
    }
  }
  return distance;
}

}  // namespace puzzlewright::knight
