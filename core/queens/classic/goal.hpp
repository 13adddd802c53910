// Which completions of a board a search is after.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "common/job.hpp"
#include "queens/classic/board.hpp"
#include "queens/classic/puzzle.hpp"

namespace puzzlewright::queens::classic {

// Up to symmetry, a solution stands for its turned and mirrored images if it comes first, in
// dictionary order, of those that keep the placed queens. So nothing has to be remembered.
class Goal {
 public:
  // No two of the placed queens attack each other.
  explicit Goal(Puzzle puzzle, bool up_to_symmetry = false)
      : puzzle_(std::move(puzzle)), up_to_symmetry_(up_to_symmetry) {}

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] std::size_t free_ranks() const { return puzzle_.size - puzzle_.placed.size(); }
  [[nodiscard]] Board board() const { return {puzzle_.size, puzzle_.placed}; }

  // The image that stands for this solution.
  Files representative(const Files& solution);

  // Adds a solution to the findings unless another stands for it. Returns what that cost.
  std::int64_t record(const Files& solution, Findings& findings);

 private:
  struct Image;
  Image first_image(const Files& solution);

  Puzzle puzzle_;
  bool up_to_symmetry_;
  Files transposed_;
};

}  // namespace puzzlewright::queens::classic
