#include "queens/regions/board.hpp"

#include <algorithm>
#include <cstdlib>

namespace puzzlewright::queens::regions {
namespace {

// Gives each entry of a table one of its bits, no two the same, by Kuhn's augmenting paths.
class Matching {
 public:
  explicit Matching(const Table& options) : options_(options) {}

  bool covers(Bits entries) {
    for (; entries != 0; entries &= entries - 1) {
      Bits visited = 0;
      if (!assign(std::countr_zero(entries), visited)) return false;
    }
    return true;
  }

 private:
  bool assign(int entry, Bits& visited) {
    if (const Bits spare = options_[entry] & ~taken_; spare != 0) {
      owner_[std::countr_zero(spare)] = entry;
      taken_ |= spare & -spare;
      return true;
    }
    while ((options_[entry] & ~visited) != 0) {
      const int option = std::countr_zero(options_[entry] & ~visited);
      visited |= bit(option);
      if (!assign(owner_[option], visited)) continue;
      owner_[option] = entry;
      return true;
    }
    return false;
  }

  const Table& options_;
  std::array<int, largest> owner_{};
  Bits taken_ = 0;
};

}  // namespace

Board::Board(const Puzzle& puzzle) : puzzle_(&puzzle), empty_regions_(puzzle.regions_used()) {
  std::fill_n(open_.begin(), size(), empty_files_);
}

void Board::place(Square queen) {
  const Bits file = bit(queen.file);
  for (int rank = 0; rank < size(); ++rank) {
    open_[rank] &= std::abs(rank - queen.rank) == 1 ? ~(file << 1U | file | file >> 1U) : ~file;
  }
  const int region = region_of(queen);
  for_each_open([&](Square square) {
    if (region_of(square) == region) close(square);
  });
  open_[queen.rank] = file;
  empty_ranks_ &= ~bit(queen.rank);
  empty_files_ &= ~file;
  empty_regions_ &= ~bit(region);
}

Census Board::census() const {
  Census census;
  for_each_open([&](Square square) {
    const int region = region_of(square);
    census.regions_of_rank[square.rank] |= bit(region);
    census.regions_of_file[square.file] |= bit(region);
    census.ranks_of_file[square.file] |= bit(square.rank);
    ++census.squares_of_region[region];
  });
  return census;
}

std::pair<Unit, int> Board::tightest(const Census& census, const Failures& failures) const {
  using enum Unit::Type;
  std::pair<Unit, int> best{{}, largest * largest + 1};
  std::int64_t best_weight = 1;
  const auto consider = [&](Unit unit, int squares) {
    const std::int64_t weight = squares > 1 ? 1 + failures[unit.id()] : 1;
    if ((squares - 1) * best_weight >= (best.second - 1) * weight) return;
    best = {unit, squares};
    best_weight = weight;
  };
  for_each_bit(empty_regions_, [&](int i) { consider({region, i}, census.squares_of_region[i]); });
  for_each_bit(empty_ranks_, [&](int i) { consider({rank, i}, std::popcount(open_[i])); });
  for_each_bit(empty_files_,
               [&](int i) { consider({file, i}, std::popcount(census.ranks_of_file[i])); });
  return best;
}

Square Board::first_open(Unit unit) const {
  for (int rank = 0;; ++rank) {
    for (Bits files = open_[rank]; files != 0; files &= files - 1) {
      const Square square{std::countr_zero(files), rank};
      const std::array units = {region_of(square), square.rank, square.file};
      if (units[std::to_underlying(unit.type)] == unit.index) return square;
    }
  }
}

bool Board::can_be_matched(const Census& census) const {
  return Matching(census.regions_of_rank).covers(empty_ranks_) &&
         Matching(census.regions_of_file).covers(empty_files_) &&
         Matching(open_).covers(empty_ranks_);
}

std::string Board::to_text() const {
  std::vector<int> files;
  for_each_open([&](Square queen) { files.push_back(queen.file); });
  return files_text(files);
}

}  // namespace puzzlewright::queens::regions
