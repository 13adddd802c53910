#include "knight/board.hpp"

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

std::vector<MoveTable::Row> MoveTable::rows_for(Board board, const SquareSet& closed) {
  std::vector<Row> rows(board.squares());
  for (Square square = 0; square < board.squares(); ++square) {
    for (const auto& [across, up] : leaps) {
      const int file = board.file(square) + across;
      const int rank = board.rank(square) + up;
      if (!board.holds(file, rank)) continue;
      const Square to = board.at(file, rank);
      if (!closed[to]) rows[square].to[rows[square].count++] = to;
    }
  }
  return rows;
}

MoveTable::MoveTable(const Hunt& hunt) {
  static std::array<std::vector<Row>, largest_size + 1> shared;
  std::vector<Row>& rows = hunt.closed.any() ? own_ : shared[hunt.board.size];
  if (rows.empty()) rows = rows_for(hunt.board, hunt.closed);
  rows_ = rows;
}

}  // namespace puzzlewright::knight
