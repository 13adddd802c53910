// Queens on a board, counted along every line so that any square can be judged at once.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "queens/square.hpp"

namespace puzzlewright::queens::classic {

// The file of the queen on each rank.
using Files = std::vector<int>;
constexpr int vacant = -1;

// What it costs a budget to look at each of so many squares.
constexpr std::int64_t cost_of(auto squares) { return 1 + static_cast<std::int64_t>(squares / 32); }

class Board {
 public:
  Board(int size, const Squares& queens);

  [[nodiscard]] int size() const { return size_; }
  // Meaningful while no rank has two queens.
  [[nodiscard]] const Files& files() const { return files_; }
  [[nodiscard]] std::vector<int> free_ranks() const { return zeros_of(on_rank_); }
  [[nodiscard]] std::vector<int> free_files() const { return zeros_of(on_file_); }

  // The queens on this square's four lines. One that stands on it counts four times.
  [[nodiscard]] int in_line_with(Square at) const {
    return on_rank_[at.rank] + on_file_[at.file] + on_rising_[rising(at)] +
           on_falling_[falling(at)];
  }
  [[nodiscard]] bool is_safe(Square empty) const { return in_line_with(empty) == 0; }
  [[nodiscard]] bool is_attacked(Square queen) const { return in_line_with(queen) > 4; }

  void put(Square at) {
    tally(at, 1);
    files_[at.rank] = at.file;
  }
  void lift(Square at) {
    tally(at, -1);
    files_[at.rank] = vacant;
  }

 private:
  static std::vector<int> zeros_of(const std::vector<int>& counts);
  [[nodiscard]] int rising(Square at) const { return at.file - at.rank + size_; }
  static int falling(Square at) { return at.file + at.rank; }

  void tally(Square at, int change) {
    on_rank_[at.rank] += change;
    on_file_[at.file] += change;
    on_rising_[rising(at)] += change;
    on_falling_[falling(at)] += change;
  }

  int size_;
  Files files_;
  std::vector<int> on_rank_;
  std::vector<int> on_file_;
  std::vector<int> on_rising_;
  std::vector<int> on_falling_;
};

// A solution as a search wrote it, read back.
Files files_in(std::string_view solution);

// Those of the queens that attack another.
Squares clashes(int size, const Squares& queens);

}  // namespace puzzlewright::queens::classic
