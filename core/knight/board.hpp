#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace puzzlewright::knight {

constexpr int largest_size = 26;  // A letter for each file.
constexpr int most_squares = largest_size * largest_size;

// Squares count up each file in turn, which is the order of their names: a1, a2, ... b1.
using Square = std::uint16_t;
using SquareSet = std::bitset<most_squares>;
using Route = std::vector<Square>;  // The start included.

struct Leap {
  int across;
  int up;
};
constexpr std::array<Leap, 8> leaps = {
    {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}};

inline int moves_of(const Route& route) { return static_cast<int>(route.size()) - 1; }

struct Board {
  int size = 8;

  [[nodiscard]] Square squares() const { return at(size, 0); }
  [[nodiscard]] Square at(int file, int rank) const {
    return static_cast<Square>((file * size) + rank);
  }
  [[nodiscard]] bool holds(int file, int rank) const {
    return file >= 0 && file < size && rank >= 0 && rank < size;
  }
  [[nodiscard]] int file(Square square) const { return square / size; }
  [[nodiscard]] int rank(Square square) const { return square % size; }

  // Every move changes colour, so this is the parity of every route between the two.
  [[nodiscard]] int parity(Square a, Square b) const {
    return (file(a) + rank(a) + file(b) + rank(b)) % 2;
  }

  [[nodiscard]] std::vector<Square> list(const SquareSet& set) const;
  [[nodiscard]] std::string name(Square square) const;
  [[nodiscard]] std::vector<std::string> names(std::span<const Square> several) const;
  [[nodiscard]] std::string text(std::span<const Square> several) const;
};

struct Hunt {
  Board board;
  Square start = 0;
  SquareSet treasures{};  // One under the start is collected at once.
  bool revisit = true;
  SquareSet closed{};  // In a game under way without revisits, the squares left behind.
};

std::string to_text(const Hunt& hunt);

// Where the knight may go from each square.
class MoveTable {
 public:
  explicit MoveTable(const Hunt& hunt);
  MoveTable(const MoveTable&) = delete;
  MoveTable& operator=(const MoveTable&) = delete;

  [[nodiscard]] std::span<const Square> from(Square square) const {
    return {rows_[square].to.data(), rows_[square].count};
  }

 private:
  struct Row {
    std::array<Square, 8> to;
    std::uint16_t count;
  };

  static std::vector<Row> rows_for(Board board, const SquareSet& closed);

  std::vector<Row> own_;  // Hunts with no closed square share the rows for their size of board.
  std::span<const Row> rows_;
};

}  // namespace puzzlewright::knight
