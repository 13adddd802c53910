// Counts the pairs of a west and an east half that share no diagonal.
//
// A block of up to 512 halves of one side is turned on its side, so that each half is one bit of a
// row of vectors. The other side's diagonals are read in digits of six bits, and each value of each
// digit has a row:
//
//                            half 0 1 2 3 ... 511
//   rows_[digit 0][0b000101]      1 0 1 1 ... 0      1: the half uses neither of these diagonals
//   rows_[digit 1][0b110000]      0 0 1 0 ... 1
//   ...
//
// The AND of one row for each digit leaves the halves that fit, which is usually none.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "queens/count/diagonals.hpp"

namespace puzzlewright::queens::count {

class Matcher {
 public:
  static constexpr std::size_t halves_in_vector = 128;
  static constexpr std::size_t vectors_in_row = 4;
  static constexpr std::size_t block_size = halves_in_vector * vectors_in_row;

  explicit Matcher(Geometry geometry);

  // The same halves, with those together that use the same central diagonals. All that a block has
  // in common rules out many of the other side at a glance.
  std::span<const Diagonals> grouped(std::span<const Diagonals> halves);

  // Each pair that fits scores 2, or 1 if either half is tied.
  std::uint64_t score(std::span<const Diagonals> block, std::span<const Diagonals> others);

 private:
  static constexpr int digit_bits = 6;
  static constexpr int most_digits = 8;
  static constexpr std::size_t digit_values = 1U << digit_bits;

  using Vector = std::uint64_t __attribute__((vector_size(16)));
  using Row = std::array<Vector, vectors_in_row>;

  void tabulate(std::size_t vector, std::span<const Diagonals> halves);
  template <int Digits>
  [[nodiscard]] std::uint64_t scan(std::size_t vectors, std::span<const Diagonals> others) const;
  template <int Digits, std::size_t Vectors>
  [[nodiscard]] std::uint64_t scan(std::span<const Diagonals> others) const;

  std::array<std::array<Row, digit_values>, most_digits> rows_{};
  Row untied_{};
  Geometry geometry_;
  int digits_;
  std::vector<Diagonals> grouped_;
  std::vector<Diagonals> sifted_;
};

}  // namespace puzzlewright::queens::count
