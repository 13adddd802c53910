#pragma once

#include <cstddef>
#include <cstdint>
#include <ranges>
#include <utility>

namespace puzzlewright {

// SplitMix64 (Steele, Lea and Flood). The standard distributions and std::shuffle differ between
// libraries, and a seed must mean the same natively and as WebAssembly.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() {
    std::uint64_t z = state_ += 0x9E3779B97F4A7C15;
    z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27U)) * 0x94D049BB133111EB;
    return z ^ (z >> 31U);
  }

  constexpr std::size_t below(std::size_t bound) {
    return static_cast<std::size_t>(next() % bound);
  }

  constexpr void shuffle(std::ranges::random_access_range auto& items) {
    for (std::size_t n = std::ranges::size(items); n > 1; --n) {
      std::swap(items[n - 1], items[below(n)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace puzzlewright
