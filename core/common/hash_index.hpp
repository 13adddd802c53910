#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <utility>

#include "common/paged.hpp"

namespace puzzlewright {

constexpr std::uint32_t hash_with(std::uint32_t hash, std::uint64_t word) {
  word = (word ^ (word >> 29U) ^ (std::uint64_t{hash} << 32U)) * 0x9E3779B97F4A7C15;
  return static_cast<std::uint32_t>(((word ^ (word >> 32U)) * 0xBF58476D1CE4E5B9) >> 32U);
}

// Finds items, which its owner keeps and numbers from 0, by their hashes. This is Litwin's linear
// hashing: each insertion splits one chain in two, so there is never a pause to rehash.
class HashIndex {
 public:
  [[nodiscard]] std::optional<std::uint32_t> find(std::uint32_t hash, auto matches) const {
    if (slots_.size() == 0) return std::nullopt;
    for (std::uint32_t i = slots_[chain(hash)].head; i != none; i = slots_[i].next) {
      if (slots_[i].hash == hash && matches(i)) return i;
    }
    return std::nullopt;
  }

  // Returns the new item's number.
  std::uint32_t add(std::uint32_t hash) {
    const auto item = static_cast<std::uint32_t>(slots_.size());
    slots_.push_back({.hash = hash});
    mask_ = std::bit_ceil(item + 1) - 1;
    std::uint32_t moving = std::exchange(slots_[item & (mask_ >> 1U)].head, none);
    while (moving != none) link(std::exchange(moving, slots_[moving].next));
    link(item);
    return item;
  }

 private:
  static constexpr std::uint32_t none = ~0U;

  // Slot i holds both the start of chain i and item i's place in whichever chain it is on.
  struct Slot {
    std::uint32_t head = none;
    std::uint32_t next = none;
    std::uint32_t hash = 0;
  };

  [[nodiscard]] std::uint32_t chain(std::uint32_t hash) const {
    return hash & ((hash & mask_) < slots_.size() ? mask_ : mask_ >> 1U);
  }

  void link(std::uint32_t item) {
    slots_[item].next = std::exchange(slots_[chain(slots_[item].hash)].head, item);
  }

  Paged<Slot> slots_;
  std::uint32_t mask_ = 0;
};

}  // namespace puzzlewright
