// Local search, after Sosič and Gu: give every rank a file of its own, then swap the files of
// attacked queens until none is left. Quick at any size, but it cannot tell that there is no way.
#pragma once

#include <cstdint>
#include <vector>

#include "common/random.hpp"
#include "queens/classic/board.hpp"

namespace puzzlewright::queens::classic {

class Repair {
 public:
  // The queens already on the board stay where they are.
  Repair(Board board, std::uint64_t seed);

  [[nodiscard]] bool is_dealing() const { return !spare_files_.empty(); }
  [[nodiscard]] bool is_solved() const { return !is_dealing() && suspects_.empty(); }
  [[nodiscard]] const Files& files() const { return board_.files(); }

  // Places one queen or tries one swap: about a unit of budget.
  void step() { is_dealing() ? deal() : mend(); }

 private:
  void deal();
  void mend();
  int swap_files(int rank, int other);
  void suspect(int rank);
  [[nodiscard]] Square queen_on(int rank) const { return {files()[rank], rank}; }

  Board board_;
  std::vector<int> ranks_;  // Those whose queens may move.
  std::vector<int> spare_files_;
  std::vector<int> suspects_;  // Ranks. Of any two queens that attack each other, one is here.
  std::vector<char> is_suspect_;
  Random random_;
};

}  // namespace puzzlewright::queens::classic
