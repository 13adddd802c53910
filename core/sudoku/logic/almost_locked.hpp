// An almost locked set is n cells of a unit with n + 1 digits. If it loses one, it holds the rest.
#pragma once

#include <array>
#include <vector>

#include "sudoku/logic/step.hpp"

namespace puzzlewright::sudoku::logic {

struct AlmostLocked {
  CellSet cells;
  Digits digits = 0;
  int size = 0;
  // By digit, from 1: the cells that have it and see all of its places in the set.
  std::array<CellSet, 10> watchers{};
};

// Each such set of up to `largest` cells, once.
std::vector<AlmostLocked> almost_locked_sets(const Sheet& sheet, int largest);

// The digits that both have as candidates, but only one can hold.
Digits contested(const Sheet& sheet, const AlmostLocked& one, const AlmostLocked& other);

// Removes each of these digits from the cells that see all of its places in both sets.
void remove_watchers(const AlmostLocked& one, const AlmostLocked& other, Digits digits, Step& step);

// Draws a weak link for each of these contested digits.
void link_sets(const Sheet& sheet, const AlmostLocked& from, const AlmostLocked& to, Digits digits,
               Step& step);

}  // namespace puzzlewright::sudoku::logic
