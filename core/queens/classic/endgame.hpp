// Every way to fill the last 64 or fewer ranks of a board of any size.
//
// The free files are numbered from 0, so the safe squares of a free rank are one word. Each level
// of the search has its own copy of the rows that are left, and nothing is ever undone:
//
//   rows_    [ a b c d ][ a b c ][ a c ][ c ]     a level's last row is the one being filled,
//   levels_    4 left     3 left   2 left 1 left    and the next level is the others, thinned
//
// Invariant: at every level each row has a safe square, and so has each free file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "common/kind.hpp"
#include "queens/classic/goal.hpp"

namespace puzzlewright::queens::classic {

class Endgame {
 public:
  static constexpr std::size_t most_ranks = 64;

  Endgame(const Board& board, Share share);

  [[nodiscard]] bool over() const { return levels_.empty(); }

  // Searches for a few microseconds, or as far as the next solution. Returns what that cost.
  std::int64_t step(Goal& goal, Findings& findings);

  // The part of the tree that is behind, taking the branches at each level to be equal.
  [[nodiscard]] double fraction() const;

 private:
  using Mask = std::uint64_t;

  struct Row {
    Mask safe = 0;
    int rank = 0;
  };

  struct Level {
    Row* rows;
    int left;
    Mask choices;  // The squares of the last row to try,
    Mask untried;  // and those of them still to come.
  };

  void open(Row* rows, int left);
  bool is_shared_out();

  Files files_;
  std::vector<int> file_of_bit_;
  std::vector<Mask> bit_of_file_;  // With a board's width of margin each side, for the diagonals.
  std::vector<Row> rows_;
  std::vector<Level> levels_;
  Share share_;
  std::uint32_t dealt_ = 0;
};

}  // namespace puzzlewright::queens::classic
