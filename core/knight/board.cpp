#include "knight/board.hpp"

#include <algorithm>
#include <utility>

namespace puzzlewright::knight {

std::vector<Square> Board::list(const SquareSet& set) const {
  std::vector<Square> members;
  members.reserve(set.count());
  for (Square square = 0, end = squares(); square < end; ++square) {
    if (set[square]) members.push_back(square);
  }
  return members;
}

std::string Board::name(Square square) const { return text({&square, 1}); }

std::vector<std::string> Board::names(std::span<const Square> several) const {
  std::vector<std::string> all;
  for (const Square square : several) all.push_back(name(square));
  return all;
}

std::string Board::text(std::span<const Square> several) const {
  constexpr std::size_t widest = 4;  // A space and `z26`.
  std::string all;
  all.resize_and_overwrite(widest * several.size(), [&](char* begin, std::size_t /*room*/) {
    char* to = begin;
    for (const Square square : several) {
      if (to != begin) *to++ = ' ';
      *to++ = static_cast<char>('a' + file(square));
      const int number = rank(square) + 1;
      if (number >= 10) *to++ = static_cast<char>('0' + (number / 10));
      *to++ = static_cast<char>('0' + (number % 10));
    }
    return to - begin;
  });
  return all;
}

std::string to_text(const Hunt& hunt) {
  const Board& board = hunt.board;
  std::string text = std::to_string(board.size);
  text += ' ';
  text += board.name(hunt.start);
  text += ':';
  if (hunt.treasures.any()) {
    text += ' ';
    text += board.text(board.list(hunt.treasures));
  }
  if (!hunt.revisit) text += " revisit=false";
  return text;
}

// Leap by leap, over the rectangle of squares from which it stays on the board.
MoveTable::MoveTable(const Hunt& hunt)
    : squares_(hunt.board.squares()),
      rows_(std::make_unique<Row[]>(squares_)) {  // NOLINT(*-c-arrays)
  static constexpr std::array<std::pair<int, int>, 8> leaps = {
      {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}};
  const int size = hunt.board.size;
  const bool all_open = hunt.closed.none();
  for (const auto [across, up] : leaps) {
    const int leap = (across * size) + up;
    for (int file = std::max(-across, 0); file < size - std::max(across, 0); ++file) {
      const int end = ((file + 1) * size) - std::max(up, 0);
      for (int from = (file * size) + std::max(-up, 0); from < end; ++from) {
        Row& row = rows_[from];
        if (all_open || !hunt.closed[from + leap])
          row.to[row.count++] = static_cast<Square>(from + leap);
      }
    }
  }
}

// Whether a square is new is too hard to predict to be worth a branch.
MoveTable::Distances MoveTable::distances(Square source) const {
  Distances distance;
  std::array<Square, most_squares + 1> queue;
  std::fill_n(distance.begin(), squares_, far);
  distance[source] = 0;
  queue[0] = source;
  for (std::size_t head = 0, tail = 1; head < tail && tail < squares_; ++head) {
    const auto further = static_cast<std::uint8_t>(std::min(distance[queue[head]] + 1, far - 1));
    for (const Square to : from(queue[head])) {
      queue[tail] = to;
      tail += distance[to] == far ? 1 : 0;
      distance[to] = std::min(distance[to], further);
    }
  }
  return distance;
}

}  // namespace puzzlewright::knight
