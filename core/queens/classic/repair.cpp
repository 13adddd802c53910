#include "queens/classic/repair.hpp"

#include <utility>

namespace puzzlewright::queens::classic {
namespace {

// Even the last ranks have about one safe square in eight, so few queens are dealt an attacked one.
constexpr int draws_per_queen = 32;

int take_out(std::vector<int>& items, std::size_t index) {
  const int item = std::exchange(items[index], items.back());
  items.pop_back();
  return item;
}

}  // namespace

Repair::Repair(Board board, std::uint64_t seed)
    : board_(std::move(board)),
      ranks_(board_.free_ranks()),
      spare_files_(board_.free_files()),
      is_suspect_(board_.size()),
      random_(seed) {}

void Repair::deal() {
  const int rank = ranks_[spare_files_.size() - 1];
  std::size_t drawn = 0;
  for (int draw = 0; draw < draws_per_queen; ++draw) {
    drawn = random_.below(spare_files_.size());
    if (board_.is_safe({spare_files_[drawn], rank})) break;
  }
  board_.put({take_out(spare_files_, drawn), rank});
  suspect(rank);
}

void Repair::mend() {
  const std::size_t drawn = random_.below(suspects_.size());
  const int rank = suspects_[drawn];
  if (!board_.is_attacked(queen_on(rank))) {
    is_suspect_[take_out(suspects_, drawn)] = 0;
    return;
  }
  const int other = ranks_[random_.below(ranks_.size())];
  if (other == rank) return;
  // Now and then a swap for the worse is kept, which is the way out of a local minimum.
  const int tolerated = random_.below(4 * ranks_.size()) == 0 ? 1 : 0;
  if (swap_files(rank, other) > tolerated) {
    swap_files(rank, other);
  } else {
    suspect(other);
  }
}

// Returns how many more pairs of queens attack each other than before.
int Repair::swap_files(int rank, int other) {
  const Square first = queen_on(rank);
  const Square second = queen_on(other);
  int change = 0;
  for (const Square from : {first, second}) {
    board_.lift(from);
    change -= board_.in_line_with(from);
  }
  for (const Square to : {Square{second.file, rank}, Square{first.file, other}}) {
    change += board_.in_line_with(to);
    board_.put(to);
  }
  return change;
}

void Repair::suspect(int rank) {
  if (is_suspect_[rank] != 0 || !board_.is_attacked(queen_on(rank))) return;
  is_suspect_[rank] = 1;
  suspects_.push_back(rank);
}

}  // namespace puzzlewright::queens::classic
