// The squares that are still open to a queen, as a word for each rank with a bit for each file:
//
//   rank 3   . . . x      A queen on b2 has closed its rank, its file, its neighbours and (say) d1,
//   rank 2   . x . .      in its region. Its own square stays open, so every unit, which is a rank,
//   rank 1   . . . .      a file or a region, must always have an open square.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "queens/regions/regions.hpp"

namespace puzzlewright::queens::regions {

using Bits = std::uint32_t;
using Table = std::array<Bits, largest>;

constexpr Bits bit(int index) { return Bits{1} << index; }

void for_each_bit(Bits bits, auto visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

struct Unit {
  enum class Type : std::uint8_t { region, rank, file };
  Type type = Type::region;
  int index = 0;

  [[nodiscard]] int id() const { return std::to_underlying(type) * largest + index; }
};

// By a unit's id: how often a search has come to a dead end there.
using Failures = std::array<std::int64_t, 3 * largest>;
constexpr Failures no_failures{};

// Where the open squares are, seen every other way.
struct Census {
  Table regions_of_rank{};
  Table regions_of_file{};
  Table ranks_of_file{};
  std::array<int, largest> squares_of_region{};
};

class Board {
 public:
  // With every square open. The puzzle must outlive it.
  explicit Board(const Puzzle& puzzle);

  [[nodiscard]] int size() const { return puzzle_->size; }
  [[nodiscard]] int region_of(Square square) const { return puzzle_->region_of(square); }
  [[nodiscard]] bool is_open(Square square) const {
    return (open_[square.rank] & bit(square.file)) != 0;
  }
  [[nodiscard]] bool is_full() const { return empty_ranks_ == 0; }
  [[nodiscard]] const Table& open() const { return open_; }

  void for_each_open(auto visit) const {
    for (int rank = 0; rank < size(); ++rank) {
      for_each_bit(open_[rank], [&](int file) { visit(Square{file, rank}); });
    }
  }

  void close(Square square) { open_[square.rank] &= ~bit(square.file); }
  void place(Square queen);

  [[nodiscard]] Census census() const;

  // Of the units with no queen, one with the fewest open squares, and how many. Not when full.
  // Where every unit has a choice, those that have failed count as tighter.
  [[nodiscard]] std::pair<Unit, int> tightest(const Census& census,
                                              const Failures& failures = no_failures) const;

  // The unit must have one.
  [[nodiscard]] Square first_open(Unit unit) const;

  // Whether every region can be given a rank of its own, every region a file and every rank a file.
  // This sees at once that ten regions will not fit in nine ranks, where a search tries every
  // order.
  [[nodiscard]] bool can_be_matched(const Census& census) const;

  // The solution's text, once full.
  [[nodiscard]] std::string to_text() const;

 private:
  const Puzzle* puzzle_;
  Table open_{};
  Bits empty_ranks_ = bit(size()) - 1;
  Bits empty_files_ = empty_ranks_;
  Bits empty_regions_;
};

}  // namespace puzzlewright::queens::regions
