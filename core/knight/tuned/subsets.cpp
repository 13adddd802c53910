#include "knight/tuned/subsets.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace puzzlewright::knight {

SubsetTable::SubsetTable(const Record& record)
    : count_(record.treasures.size()),
      distances_(record.hunt.board.squares()),
      into_(count_),
      // NOLINTNEXTLINE(*-c-arrays)
      rows_(std::make_unique_for_overwrite<std::uint8_t[]>((count_ << count_) + sizeof(Lanes))) {
  const Hunt& hunt = record.hunt;
  const SquareSet stops = hunt.revisit ? SquareSet() : SquareSet(hunt.treasures).set(hunt.start);
  for (std::size_t t = 0; t < count_; ++t) {
    const std::vector<std::uint8_t> distance = record.moves.distances(record.treasures[t], stops);
    for (std::size_t from = 0; from < distance.size(); ++from) distances_[from][t] = distance[from];
    for (std::size_t u = 0; u < count_; ++u)
      into_[t][u / 16][u % 16] = distance[record.treasures[u]];
  }
}

std::int64_t SubsetTable::fill() {
  const Set begin = filled_;
  const Set end = std::min(begin + 512, everything() + 1);
  for (Set set = begin; set < end; ++set) {
    Lanes least{};
    if (set != 0) least = {~Half{}, ~Half{}};
    for (Set rest = set; rest != 0; rest &= rest - 1) {
      const int first = std::countr_zero(rest);
      const Half later = Half{} + after(first, set);
      for (std::size_t half = 0; half < least.size(); ++half) {
        least[half] = lesser(least[half], later + lesser(into_[first][half], ~later));
      }
    }
    // The spare lanes spill into rows that are yet to be written.
    std::memcpy(&rows_[set * count_], least.data(), sizeof(least));
  }
  filled_ = end;
  return end - begin;
}

int SubsetTable::moves(Square from, Set left) const {
  int least = left == 0 ? 0 : 2 * most_squares;
  for (Set rest = left; rest != 0; rest &= rest - 1) {
    const int first = std::countr_zero(rest);
    least = std::min(least, distances_[from][first] + after(first, left));
  }
  return least;
}

}  // namespace puzzlewright::knight
