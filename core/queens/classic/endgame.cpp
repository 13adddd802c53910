#include "queens/classic/endgame.hpp"

#include <bit>
#include <utility>

namespace puzzlewright::queens::classic {

Endgame::Endgame(const Board& board, Share share)
    : files_(board.files()),
      file_of_bit_(board.free_files()),
      bit_of_file_(3 * files_.size()),
      share_(share) {
  const std::size_t left = file_of_bit_.size();
  for (std::size_t bit = 0; bit < left; ++bit) {
    bit_of_file_[files_.size() + file_of_bit_[bit]] = Mask{1} << bit;
  }
  for (const int rank : board.free_ranks()) {
    Row& row = rows_.emplace_back(0, rank);
    for (const int file : file_of_bit_) {
      if (board.is_safe({file, rank})) row.safe |= bit_of_file_[files_.size() + file];
    }
  }
  rows_.resize(left * (left + 1) / 2);
  open(rows_.data(), static_cast<int>(left));
}

// Unless the rows are a dead end, adds a level that fills the one with the fewest safe squares, or
// else a file that has only one.
inline void Endgame::open(Row* rows, int left) {
  Mask once = 0;
  Mask twice = 0;
  Row* tightest = rows;
  int fewest = most_ranks + 1;
  for (Row* row = rows; row != rows + left; ++row) {
    twice |= once & row->safe;
    once |= row->safe;
    const int squares = std::popcount(row->safe);
    tightest = squares < fewest ? row : tightest;
    fewest = std::min(fewest, squares);
  }
  if (fewest == 0 || std::popcount(once) < left) return;

  Mask choices = tightest->safe;
  if (fewest > 1 && once != twice) {
    choices = std::bit_floor(once ^ twice);
    for (tightest = rows; (tightest->safe & choices) == 0;) ++tightest;
  }
  std::swap(*tightest, rows[left - 1]);
  levels_.push_back({rows, left, choices, choices});
}

// The branches at one depth are dealt to the shares in turn.
bool Endgame::is_shared_out() {
  const std::size_t depth = std::min<std::size_t>(4, file_of_bit_.size());
  return levels_.size() == depth && dealt_++ % share_.of != share_.index;
}

std::int64_t Endgame::step(Goal& goal, Findings& findings) {
  constexpr std::int64_t rows_per_step = 2048;
  std::int64_t work = 0;
  while (work < rows_per_step && !over()) {
    Level& level = levels_.back();
    if (level.untried == 0) {
      levels_.pop_back();
      continue;
    }
    const int file = file_of_bit_[std::countr_zero(level.untried)];
    level.untried &= level.untried - 1;
    if (is_shared_out()) continue;
    const int left = level.left - 1;
    const int rank = level.rows[left].rank;
    files_[rank] = file;
    ++findings.nodes;
    if (left == 0) return cost_of(work) + goal.record(files_, findings);

    const Mask* const bit = &bit_of_file_[files_.size() + file];
    Row* const next = level.rows + level.left;
    for (int i = 0; i < left; ++i) {
      const Row row = level.rows[i];
      next[i] = {row.safe & ~(bit[0] | bit[row.rank - rank] | bit[rank - row.rank]), row.rank};
    }
    open(next, left);
    work += left + 4;
  }
  return cost_of(work);
}

double Endgame::fraction() const {
  if (over()) return 1;
  double behind = 0;
  double branch = 1;
  for (const Level& level : levels_) {
    branch /= std::popcount(level.choices);
    const int under_way = &level == &levels_.back() ? 0 : 1;
    behind += branch * (std::popcount(level.choices ^ level.untried) - under_way);
  }
  return behind;
}

}  // namespace puzzlewright::queens::classic
