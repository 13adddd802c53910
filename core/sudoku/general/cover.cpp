#include "sudoku/general/cover.hpp"

namespace puzzlewright::sudoku::general {

// A clue is its cell's only choice, so clues that clash need no test of their own.
Cover::Cover(const Grid& clues)
    : side_(clues.geometry().side),
      groups_(clues.size() + clues.geometry().units.size() * side_),
      members_(groups_.size() * side_) {
  for (int cell = 0; cell < clues.size(); ++cell) {
    Digits rest = clues[cell] == 0 ? clues.candidates(cell) : only(clues[cell]);
    for (; rest != 0; rest &= rest - 1) {
      const int index = std::countr_zero(rest);
      join(cell);
      for (const int unit : clues.geometry().units_of[cell]) {
        join(clues.size() + unit * side_ + index);
      }
      digits_.push_back(index + 1);
      first_seat_.push_back(seats_.size());
    }
  }
}

// Seats the choice that is being added.
void Cover::join(int group) {
  const Members bit = groups_[group] + 1;
  groups_[group] |= bit;
  members_[group * side_ + std::countr_zero(bit)] = choices();
  seats_.push_back({static_cast<std::uint32_t>(group), bit});
}

}  // namespace puzzlewright::sudoku::general
