// A puzzle as an exact cover. A choice is a digit that the clues allow in a cell. A group is a set
// of choices of which a solution makes exactly one: a cell's digits, or a digit's places in a unit.
//
//   members   group 0: │ c c c . │ group 1: │ c c . . │ …    `side` seats for each group
//   seats     choice 0: (group, bit) (group, bit) … │ choice 1: …
//
// Invariant: a choice has the seat (g, 1 << i) exactly when it is member i of group g.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/grid.hpp"

namespace puzzlewright::sudoku::general {

using Choice = std::uint16_t;
using Members = std::uint32_t;  // Some of a group: bit i stands for its member i.

struct Seat {
  std::uint32_t group;
  Members bit;
};

class Cover {
 public:
  explicit Cover(const Grid& clues);

  [[nodiscard]] int choices() const { return static_cast<int>(digits_.size()); }
  [[nodiscard]] Digit digit(Choice choice) const { return digits_[choice]; }

  // Each group's members. The first groups are the cells, in order.
  [[nodiscard]] const std::vector<Members>& groups() const { return groups_; }

  // The first of `some`.
  [[nodiscard]] Choice member(std::uint32_t group, Members some) const {
    return members_[group * side_ + std::countr_zero(some)];
  }

  [[nodiscard]] std::span<const Seat> seats(Choice choice) const {
    return {seats_.data() + first_seat_[choice], seats_.data() + first_seat_[choice + 1]};
  }

 private:
  void join(int group);

  int side_;
  std::vector<Digit> digits_;
  std::vector<Members> groups_;
  std::vector<Choice> members_;
  std::vector<Seat> seats_;
  std::vector<std::uint32_t> first_seat_{0};
};

}  // namespace puzzlewright::sudoku::general
