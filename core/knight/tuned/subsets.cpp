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
    for (std::size_t u = 0; u < count_; ++u) into_[t][u] = distance[record.treasures[u]];
  }
}

std::int64_t SubsetTable::fill() {
  const Set begin = filled_;
  const Set end = std::min(begin + 512, everything() + 1);
  for (Set set = begin; set < end; ++set) {
    Lanes least;
    least.fill(set == 0 ? 0 : MoveTable::far);
    for (Set rest = set; rest != 0; rest &= rest - 1) {
      const int first = std::countr_zero(rest);
      const std::uint8_t later = after(first, set);
      const auto room = static_cast<std::uint8_t>(MoveTable::far - later);
      for (std::size_t lane = 0; lane < least.size(); ++lane) {
        const auto sum = static_cast<std::uint8_t>(later + std::min(into_[first][lane], room));
        least[lane] = std::min(least[lane], sum);
      }
    }
    // The spare lanes spill into rows that are yet to be written.
    std::memcpy(&rows_[set * count_], least.data(), least.size());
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
