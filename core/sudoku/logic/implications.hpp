// What follows from supposing one candidate true or false: the search behind every chain.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "sudoku/logic/step.hpp"

namespace puzzlewright::sudoku::logic {

// The inferences that a chain may use. A true candidate always rules its digit out of its peers.
enum Inferences : std::uint8_t {
  one_per_cell = 1,  // It rules out the rest of its cell too.
  last_in_cell = 2,  // If one of a cell's two candidates is false, the other is true.
  last_in_unit = 4,  // Likewise for a digit's two places in a unit.
  dynamic = 8,       // What has been ruled out on the way no longer counts towards those two.
  alternating = one_per_cell | last_in_cell | last_in_unit,
};

// That a candidate is true, or that it is false.
class Claim {
 public:
  static constexpr int most_digits = 9;
  static constexpr int count = 2 * most_digits * most_digits * most_digits;

  Claim() = default;
  Claim(Candidate about, bool holds)
      : id_(2 * (about.cell * most_digits + about.digit - 1) + (holds ? 1 : 0)) {}

  [[nodiscard]] int id() const { return id_; }
  [[nodiscard]] bool holds() const { return id_ % 2 != 0; }
  [[nodiscard]] Candidate about() const {
    return {id_ / 2 / most_digits, id_ / 2 % most_digits + 1};
  }
  [[nodiscard]] Claim opposite() const { return {about(), !holds()}; }

 private:
  std::uint16_t id_ = 0;
};

// The search is breadth first, so each claim is reached by a shortest chain.
class Implications {
 public:
  static constexpr int any_length = 1 << 14;

  // Follows chains of up to `longest` claims. A dynamic search ends at its first contradiction.
  void suppose(const Sheet& sheet, int inferences, Claim premise, int longest = any_length);

  // In the order in which they were found, the premise first.
  [[nodiscard]] std::span<const Claim> claims() const { return {queue_.data(), size_}; }
  // Whether the last of them is the opposite of an earlier one.
  [[nodiscard]] bool is_absurd() const { return length(claims().back().opposite()) > 0; }
  // How many claims lead to this one, itself included, or 0 if it does not follow. Where branches
  // of a dynamic chain meet, what they share is counted for each.
  [[nodiscard]] int length(Claim claim) const { return lengths_[claim.id()]; }

  // Adds to the step the candidates and links that this claim needs, if it lacks them.
  void draw(Claim claim, Step& step) const;

 private:
  static constexpr int own_cell = -1;
  struct Reason {
    Claim after;        // What set it off.
    std::int16_t unit;  // For a true claim: where it was the last one left, or `own_cell`.
  };
  struct Causes {
    std::array<Claim, Claim::most_digits> claims;
    int size = 0;
  };

  void follow_true(Claim claim);
  void follow_false(Claim claim);
  void conclude(Claim claim, Claim after, int unit = own_cell);
  [[nodiscard]] Causes causes(Claim claim) const;

  const Sheet* sheet_ = nullptr;
  int inferences_ = 0;
  bool ended_ = false;
  std::size_t size_ = 0;
  std::array<Claim, Claim::count> queue_;
  std::array<std::uint16_t, Claim::count> lengths_{};
  std::array<Reason, Claim::count> reasons_{};
  // What a dynamic search has ruled out and followed up, by cell and by digit.
  std::array<Digits, CellSet::capacity> lost_digits_{};
  std::array<CellSet, Claim::most_digits> lost_cells_;
};

}  // namespace puzzlewright::sudoku::logic
