// The textbook search: put a queen on the next rank's first square that no queen attacks, and when
// there is none, move the queen before.
#include <cstdlib>
#include <utility>

#include "queens/classic/search.hpp"

namespace puzzlewright::queens::classic {
namespace {

bool attack(Square a, Square b) {
  return a.file == b.file || std::abs(a.file - b.file) == std::abs(a.rank - b.rank);
}

class Backtrack final : public Job {
 public:
  explicit Backtrack(Goal goal)
      : goal_(std::move(goal)),
        files_(goal_.board().files()),
        ranks_(goal_.board().free_ranks()),
        queens_(goal_.puzzle().placed) {}

  bool advance(Budget& budget, Findings& findings) override {
    while (budget.remains()) {
      budget.spend(cost_of(queens_.size()));
      if (depth_ == ranks_.size()) {
        budget.spend(goal_.record(files_, findings));
      } else if (try_next_file(ranks_[depth_], findings)) {
        continue;
      }
      if (depth_ == 0 || !findings.wants_more()) return true;
      --depth_;
      queens_.pop_back();
    }
    return false;
  }

 private:
  // False when the rank has no more files.
  bool try_next_file(int rank, Findings& findings) {
    const Square square{++files_[rank], rank};
    if (square.file == goal_.puzzle().size) {
      files_[rank] = vacant;
      return false;
    }
    if (std::ranges::none_of(queens_, [&](Square queen) { return attack(queen, square); })) {
      queens_.push_back(square);
      ++depth_;
      ++findings.nodes;
    }
    return true;
  }

  Goal goal_;
  Files files_;
  std::vector<int> ranks_;
  Squares queens_;
  std::size_t depth_ = 0;
};

}  // namespace

JobPtr backtrack(Goal goal) { return std::make_unique<Backtrack>(std::move(goal)); }

}  // namespace puzzlewright::queens::classic
