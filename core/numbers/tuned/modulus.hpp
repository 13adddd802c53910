#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

namespace puzzlewright::numbers {

// Arithmetic modulo a prime between 2^29 and 2^30. WebAssembly has no 128-bit product, and a prime
// this small needs none.
class Modulus {
 public:
  Modulus() : Modulus((1U << 30U) - 35) {}

  [[nodiscard]] std::uint32_t prime() const { return prime_; }
  [[nodiscard]] Modulus next() const;  // The next prime down.

  [[nodiscard]] std::uint32_t add(std::uint32_t a, std::uint32_t b) const { return trim(a + b); }
  [[nodiscard]] std::uint32_t subtract(std::uint32_t a, std::uint32_t b) const {
    return trim(a + prime_ - b);
  }

  // Barrett's reduction. The estimated quotient falls short by two at most.
  [[nodiscard]] std::uint32_t multiply(std::uint32_t a, std::uint32_t b) const {
    const std::uint64_t product = std::uint64_t{a} * b;
    const std::uint64_t quotient = ((product >> 29U) * (unit_ >> 3U)) >> 32U;
    return trim(trim(static_cast<std::uint32_t>(product - quotient * prime_)));
  }

  // Replaces each residue by its inverse, leaving zeros alone.
  void invert(std::span<std::uint32_t> residues) const;

  // The fraction r/p in 64-bit fixed point, rounded down.
  [[nodiscard]] std::uint64_t fraction(std::uint32_t r) const {
    return r * unit_ + r * (0 - prime_ * unit_) / prime_;
  }

 private:
  explicit Modulus(std::uint32_t prime) : prime_(prime), unit_(~std::uint64_t{0} / prime) {}

  // Subtracts the prime, unless that would wrap round.
  [[nodiscard]] std::uint32_t trim(std::uint32_t r) const { return std::min(r, r - prime_); }

  std::uint32_t prime_;
  std::uint64_t unit_;  // 2^64/p, rounded down.
};

}  // namespace puzzlewright::numbers
