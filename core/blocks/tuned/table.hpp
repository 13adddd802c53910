// A flat hash set of non-zero words, with linear probing.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory>

#include "common/task.hpp"

namespace puzzlewright::blocks {

class Table {
 public:
  // It is never more than half full.
  [[nodiscard]] bool has_room_for(std::size_t more) const { return 2 * (count_ + more) <= size_; }

  // Leaves it empty, with room for at least this many. Zeroing a large table is slow enough to need
  // pauses.
  Task reset(std::size_t room) {
    constexpr std::size_t stretch = 2048;
    count_ = 0;
    if (!has_room_for(room)) {
      slots_.reset();
      size_ = std::bit_ceil(std::max(2 * room, stretch));
      shift_ = 64 - std::countr_zero(size_);
      slots_ = std::make_unique_for_overwrite<Slots>(size_);
    }
    for (std::size_t i = 0; i < size_; i += stretch) {
      std::fill_n(&slots_[i], stretch, 0);
      co_await Spend{stretch / 128};
    }
  }

  // False if it holds a word already for which `same` is true. The hash's top bits are used.
  [[gnu::always_inline]] bool insert(std::uint64_t word, std::uint64_t hash, auto same) {
    auto i = static_cast<std::size_t>(hash >> shift_);
    for (; slots_[i] != 0; i = (i + 1) & (size_ - 1)) {
      if (same(slots_[i])) return false;
    }
    slots_[i] = word;
    ++count_;
    return true;
  }

 private:
  using Slots = std::uint64_t[];  // NOLINT(modernize-avoid-c-arrays): a vector would zero itself.

  std::unique_ptr<Slots> slots_;
  std::size_t size_ = 0;
  std::size_t count_ = 0;
  unsigned shift_ = 0;
};

}  // namespace puzzlewright::blocks
