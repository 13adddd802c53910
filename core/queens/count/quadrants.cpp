#include "queens/count/quadrants.hpp"

#include <bit>

namespace puzzlewright::queens::count {
namespace {

// Up to a board of 20, this holds every shelf that will be wanted again.
constexpr std::size_t most_shelf_bytes = 32U << 20U;

struct Placer {
  Geometry geometry;
  std::vector<Diagonals>& placements;
  std::int64_t nodes = 0;

  // `sums` has a bit for each row + column taken, as `taken` leaves out the outer rising diagonals.
  void place(Lines rows, Lines columns, Diagonals taken, std::uint32_t sums) {
    ++nodes;
    if (rows == 0) {
      placements.push_back(taken);
      return;
    }
    const int row = std::countr_zero(rows);
    for (Lines open = columns & ~(sums >> row); open != 0; open &= open - 1) {
      const int column = std::countr_zero(open);
      const Diagonals more = geometry.through(row, column);
      if ((more & taken) != 0) continue;
      place(rows & (rows - 1), columns ^ 1U << column, taken | more, sums | 1U << (row + column));
    }
  }
};

}  // namespace

void Quadrants::make_room() {
  if (bytes_ <= most_shelf_bytes) return;
  for (Shelf& each : shelves_) each = {};
  bytes_ = 0;
}

Task Quadrants::fill(Lines rows) {
  auto& [placements, starts] = shelves_[rows];
  starts.reserve(shelves_.size() + 1);
  starts.push_back(0);
  for (Lines columns = 0; columns <= geometry_.all_lines(); ++columns) {
    if (std::popcount(columns) == std::popcount(rows)) {
      Placer placer{geometry_, placements};
      placer.place(rows, columns, 0, 0);
      co_await Spend{1 + placer.nodes / 8};
    }
    starts.push_back(placements.size());
  }
  placements.shrink_to_fit();
  bytes_ += std::span(placements).size_bytes() + std::span(starts).size_bytes();
}

}  // namespace puzzlewright::queens::count
