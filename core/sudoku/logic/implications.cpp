#include "sudoku/logic/implications.hpp"

#include <algorithm>
#include <bit>

namespace puzzlewright::sudoku::logic {

void Implications::suppose(const Sheet& sheet, int inferences, Claim premise, int longest) {
  sheet_ = &sheet;
  inferences_ = inferences;
  ended_ = false;
  lengths_ = {};
  lost_digits_ = {};
  lost_cells_ = {};
  queue_[0] = premise;
  size_ = lengths_[premise.id()] = 1;
  for (std::size_t next = 0; next < size_ && !ended_; ++next) {
    const Claim claim = queue_[next];
    if (length(claim) >= longest) continue;
    claim.holds() ? follow_true(claim) : follow_false(claim);
  }
}

void Implications::follow_true(Claim claim) {
  const auto [cell, digit] = claim.about();
  if ((inferences_ & one_per_cell) != 0) {
    for (const int other : digits_in(sheet_->at(cell) & ~only(digit)))
      conclude({{cell, other}, false}, claim);
  }
  for (const int peer : sheet_->peers(cell) & sheet_->where(digit))
    conclude({{peer, digit}, false}, claim);
}

void Implications::follow_false(Claim claim) {
  const auto [cell, digit] = claim.about();
  const Digits lost_digits = lost_digits_[cell] | only(digit);
  const CellSet lost_cells = lost_cells_[digit - 1] | CellSet::of(cell);
  if ((inferences_ & dynamic) != 0) {
    lost_digits_[cell] = lost_digits;
    lost_cells_[digit - 1] = lost_cells;
  }
  const Digits digits = sheet_->at(cell) & ~lost_digits;
  if ((inferences_ & last_in_cell) != 0 && std::has_single_bit(digits))
    conclude({{cell, *digits_in(digits)}, true}, claim);
  if ((inferences_ & last_in_unit) == 0) return;
  for (const int unit : sheet_->geometry().units_of[cell]) {
    const CellSet places = (sheet_->cells_of(unit) & sheet_->where(digit)) - lost_cells;
    if (places.size() == 1) conclude({{*places, digit}, true}, claim, unit);
  }
}

void Implications::conclude(Claim claim, Claim after, int unit) {
  if (length(claim) > 0 || ended_) return;
  reasons_[claim.id()] = {after, static_cast<std::int16_t>(unit)};
  const Causes needed = causes(claim);
  int total = 1;
  for (int i = 0; i < needed.size; ++i) total += length(needed.claims[i]);
  lengths_[claim.id()] = std::min(total, any_length - 1);
  queue_[size_++] = claim;
  ended_ = (inferences_ & dynamic) != 0 && is_absurd();
}

Implications::Causes Implications::causes(Claim claim) const {
  const auto [after, unit] = reasons_[claim.id()];
  if (!claim.holds() || (inferences_ & dynamic) == 0) return {{after}, 1};
  const auto [cell, digit] = claim.about();
  Causes all;
  if (unit == own_cell) {
    for (const int other : digits_in(sheet_->at(cell) & ~only(digit)))
      all.claims[all.size++] = {{cell, other}, false};
  } else {
    for (const int other : (sheet_->cells_of(unit) & sheet_->where(digit)) - CellSet::of(cell))
      all.claims[all.size++] = {{other, digit}, false};
  }
  return all;
}

void Implications::draw(Claim claim, Step& step) const {
  Candidates& drawn = claim.holds() ? step.pattern : step.extras;
  if (std::ranges::find(drawn, claim.about()) != drawn.end()) return;
  if (length(claim) > 1) {
    const Causes needed = causes(claim);
    for (int i = 0; i < needed.size; ++i) draw(needed.claims[i], step);
    for (int i = 0; i < needed.size; ++i)
      step.draw({needed.claims[i].about(), claim.about(), claim.holds()});
  }
  include(drawn, claim.about());
}

}  // namespace puzzlewright::sudoku::logic
