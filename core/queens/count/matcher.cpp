#include "queens/count/matcher.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "common/simd.hpp"

namespace puzzlewright::queens::count {
namespace {

// Transposes two squares of 64×64 bits side by side, by swapping ever smaller corners. Only the
// first `wanted` rows come out right.
template <int Width = 32>
void transpose(auto& square, int wanted) {
  constexpr std::uint64_t low = ~std::uint64_t{0} / ((std::uint64_t{1} << Width) + 1);
  for (int first = 0; first < wanted; first += 2 * Width) {
    for (int row = first; row < first + Width; ++row) {
      const auto change = (square[row] >> Width ^ square[row + Width]) & low;
      square[row] ^= change << Width;
      square[row + Width] ^= change;
    }
  }
  if constexpr (Width > 1) transpose<Width / 2>(square, wanted);
}

// Copies out those of `all` that avoid `barred`.
std::span<Diagonals> sift(std::span<const Diagonals> all, Diagonals barred, Diagonals* out) {
  std::size_t kept = 0;
  for (const Diagonals each : all) {
    out[kept] = each;
    kept += static_cast<std::size_t>((each & barred) == 0);
  }
  return {out, kept};
}

int bits_in(auto vector) { return std::popcount(vector[0]) + std::popcount(vector[1]); }

}  // namespace

Matcher::Matcher(Geometry geometry)
    : geometry_(geometry),
      digits_(
          std::max(5, (geometry.end_of_shared_bits() - first_shared_bit - 1) / digit_bits + 1)) {}

std::span<const Diagonals> Matcher::grouped(std::span<const Diagonals> halves) {
  if (halves.size() <= block_size) return halves;
  const int shift = 2 * geometry_.side - 2;
  std::array<std::uint32_t, digit_values> next{};
  for (const Diagonals half : halves) ++next[half >> shift & (digit_values - 1)];
  std::uint32_t start = 0;
  // In the order of a Gray code, so that a block that spans two groups loses only one diagonal.
  for (std::size_t i = digit_values; i-- > 0;) start += std::exchange(next[i ^ i >> 1U], start);
  Diagonals* const out = room(grouped_, halves.size());
  for (const Diagonals half : halves) out[next[half >> shift & (digit_values - 1)]++] = half;
  return {out, halves.size()};
}

void Matcher::tabulate(std::size_t vector, std::span<const Diagonals> halves) {
  std::array<Diagonals, halves_in_vector> padded;
  std::fill(std::ranges::copy(halves, padded.begin()).out, padded.end(), 1U << padding_bit);
  auto users = std::bit_cast<std::array<Vector, 64>>(padded);
  transpose(users, geometry_.end_of_shared_bits());

  untied_[vector] = ~users[tied_bit];
  int bit = first_shared_bit;
  for (auto& rows : std::span(rows_).first(digits_)) {
    rows[0][vector] = ~users[padding_bit];
    for (std::size_t known = 1; known < digit_values; known *= 2, ++bit) {
      const bool shared = bit < geometry_.end_of_shared_bits();
      const Vector clear = ~(shared ? users[geometry_.mirrored_bit(bit)] : Vector{});
      for (std::size_t value = 0; value < known; ++value)
        rows[known + value][vector] = rows[value][vector] & clear;
    }
  }
}

template <int Digits, std::size_t Vectors>
std::uint64_t Matcher::scan(std::span<const Diagonals> others) const {
  std::uint64_t total = 0;
  for (const Diagonals other : others) {
    std::array<Vector, Vectors> fits;
    fits.fill(~Vector{});
    for (int digit = 0; digit < Digits; ++digit) {
      const int shift = first_shared_bit + digit * digit_bits;
      const Row& row = rows_[digit][other >> shift & (digit_values - 1)];
      for (std::size_t i = 0; i < Vectors; ++i) fits[i] &= row[i];
    }
    Vector some{};
    for (const Vector each : fits) some |= each;
    if (!simd::any(std::bit_cast<simd::Words>(some))) continue;
    for (std::size_t i = 0; i < Vectors; ++i) {
      total += bits_in(fits[i]);
      if ((other & tied) == 0) total += bits_in(fits[i] & untied_[i]);
    }
  }
  return total;
}

template <int Digits>
std::uint64_t Matcher::scan(std::size_t vectors, std::span<const Diagonals> others) const {
  static constexpr std::array by_width{&Matcher::scan<Digits, 1>, &Matcher::scan<Digits, 2>,
                                       &Matcher::scan<Digits, 3>, &Matcher::scan<Digits, 4>};
  return (this->*by_width[vectors - 1])(others);
}

std::uint64_t Matcher::score(std::span<const Diagonals> block, std::span<const Diagonals> others) {
  Diagonals common = ~Diagonals{0};
  for (const Diagonals half : block) common &= half;
  if (common != 0)
    others = sift(others, geometry_.west_to_east(common), room(sifted_, others.size()));
  std::size_t vectors = 0;
  for (std::size_t at = 0; at < block.size(); at += halves_in_vector)
    tabulate(vectors++, block.subspan(at, std::min(halves_in_vector, block.size() - at)));
  switch (digits_) {
    case 5:
      return scan<5>(vectors, others);
    case 6:
      return scan<6>(vectors, others);
    case 7:
      return scan<7>(vectors, others);
    default:
      return scan<most_digits>(vectors, others);
  }
}

}  // namespace puzzlewright::queens::count
