// The tuned solver's search. tuned_board.hpp draws the data layout.
#include "sudoku/tuned.hpp"

#include <array>
#include <memory>

#include "sudoku/tuned_board.hpp"
#include "sudoku/tuned_choose.hpp"
#include "sudoku/tuned_propagate.hpp"

namespace puzzlewright::sudoku {
namespace tuned {
namespace {

// Invariant: each solution not yet reported completes exactly one of the pending boards.
class Search final : public Job {
 public:
  explicit Search(const Grid& clues) { pending_[0] = to_board(clues); }

  bool advance(Budget& budget, Findings& findings) override {
    while (size_ > 0 && findings.wants_more()) {
      if (!budget.remains()) return false;
      budget.spend();
      ++findings.nodes;
      visit(findings);
    }
    return true;
  }

 private:
  void visit(Findings& findings) {
    Board board = pending_[--size_];
    if (!propagate(board)) return;
    if (const auto place = busiest_cell(board)) {
      const Digits digits = board.at(*place);
      const Digits guess = digits & -digits;
      push(board).remove(*place, guess);
      push(board).remove(*place, digits ^ guess);
    } else {
      findings.add([&] { return to_text(to_grid(board)); });
    }
  }

  Board& push(const Board& board) { return pending_[size_++] = board; }

  // Each board has more solved cells than the one beneath. Left uninitialised: clearing it would
  // take a good part of the time that an easy puzzle does.
  std::array<Board, cell_count + 1> pending_;
  int size_ = 1;
};

}  // namespace
}  // namespace tuned

JobPtr solve_tuned(const Grid& clues) { return std::make_unique<tuned::Search>(clues); }

}  // namespace puzzlewright::sudoku
