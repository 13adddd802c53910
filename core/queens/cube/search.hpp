// The ways of looking for a larger set of queens, and the record that they all try to beat.
#pragma once

#include <cstdint>
#include <utility>

#include "common/random.hpp"
#include "common/task.hpp"
#include "queens/cube/cell.hpp"

namespace puzzlewright::queens::cube {

class Search : public TaskJob {
 public:
  // Every set is to include the `kept` queens, no two of which may be in line.
  Search(int size, Cells kept) : size_(size), kept_(std::move(kept)) {}

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] const Cells& kept() const { return kept_; }
  [[nodiscard]] const Cells& best() const { return best_; }
  [[nodiscard]] bool optimal() const { return best_.size() == bound_; }

  void offer(const Cells& queens) {
    if (queens.size() <= best_.size()) return;
    best_ = queens;
    findings().prefer(to_text(in_order(best_, size_)));
  }

  // For a search that has looked everywhere.
  void declare_optimal() { bound_ = best_.size(); }

  void describe(Json& answer) const override {
    answer.field("queens", best_.size()).field("optimal", optimal()).field("bound", bound_);
  }

 private:
  // A pillar holds at most one queen, and so does a 2×2×2 block.
  static std::size_t first_bound(int size) {
    const int blocks = (size + 1) / 2;
    return std::min(size * size, blocks * blocks * blocks);
  }

  int size_;
  Cells kept_;
  Cells best_;
  std::size_t bound_ = first_bound(size_);
};

// Sets `queens` to the largest set that a plane modulo `modulus` gives, if any has the kept queens.
Task cut_plane(Search& search, int modulus, Cells& queens);

// Local search from `start`, which begins with the kept queens.
Task drift(Search& search, Cells start, std::int64_t tries, Random& random);

// Looks everywhere, unless too many cells are free or it takes more than `most_steps`.
Task prove(Search& search, std::int64_t most_steps);

JobPtr backtrack(int size);

}  // namespace puzzlewright::queens::cube
