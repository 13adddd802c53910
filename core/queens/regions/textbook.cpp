// Both searches keep the file of the queen on each rank.
#include <algorithm>
#include <cstdlib>

#include "queens/regions/search.hpp"

namespace puzzlewright::queens::regions {
namespace {

// Whether the queen on `rank` is at peace with those below it.
bool fits(const Puzzle& puzzle, const std::vector<int>& files, int rank) {
  const int region = puzzle.region_of({files[rank], rank});
  for (int below = 0; below < rank; ++below) {
    if (files[below] == files[rank] || puzzle.region_of({files[below], below}) == region) {
      return false;
    }
  }
  return rank == 0 || std::abs(files[rank] - files[rank - 1]) > 1;
}

class Backtrack final : public Search {
 public:
  using Search::Search;

 private:
  Task explore() override { return fill(0); }

  Task fill(int rank) {
    ++findings().nodes;
    co_await Spend{puzzle().size / 4 + 1};
    if (rank == puzzle().size) {
      if (!found([&] { return files_text(files_); })) co_await Quit{};
      co_return;
    }
    for (files_[rank] = 0; files_[rank] < puzzle().size; ++files_[rank]) {
      if (fits(puzzle(), files_, rank)) co_await fill(rank + 1);
    }
  }

  std::vector<int> files_ = std::vector<int>(puzzle().size);
};

class Permutations final : public Search {
 public:
  using Search::Search;

 private:
  Task explore() override {
    std::vector<int> files(puzzle().size);
    for (int rank = 0; rank < puzzle().size; ++rank) files[rank] = rank;
    do {
      ++findings().nodes;
      int rank = 0;
      while (rank < puzzle().size && fits(puzzle(), files, rank)) ++rank;
      if (rank == puzzle().size && !found([&] { return files_text(files); })) co_await Quit{};
      co_await Spend{};
    } while (std::ranges::next_permutation(files).found);
  }
};

}  // namespace

JobPtr backtrack(const Puzzle& puzzle) { return std::make_unique<Backtrack>(puzzle); }
JobPtr permutations(const Puzzle& puzzle) { return std::make_unique<Permutations>(puzzle); }

}  // namespace puzzlewright::queens::regions
