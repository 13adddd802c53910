// Rationals by the million. They are packed into pages of plain integers, so that a stopped search
// is thrown away a page at a time and not a number at a time.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "common/hash_index.hpp"
#include "common/paged.hpp"
#include "numbers/exact/rational.hpp"

namespace puzzlewright::numbers {

// The items numbered from `first` up to but not including `last`.
struct Range {
  std::uint32_t first = 0;
  std::uint32_t last = 0;

  [[nodiscard]] std::uint32_t size() const { return last - first; }
};

class ValueList {
 public:
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(slots_.size()); }
  Rational operator[](std::uint32_t i) const;
  [[nodiscard]] bool holds_at(std::uint32_t i, const Rational& value) const;
  void push_back(const Rational& value);

 private:
  struct Slot {
    std::int64_t top = 0;
    std::int64_t bottom = 0;
    Range limbs;
  };

  Paged<Slot> slots_;
  Paged<std::uint32_t> limbs_;
};

// Several sets of values, each known by a tag. Members are numbered in order of arrival.
class ValueSets {
 public:
  [[nodiscard]] std::uint32_t size() const { return values_.size(); }
  Rational operator[](std::uint32_t i) const { return values_[i]; }
  [[nodiscard]] std::uint32_t tag(std::uint32_t i) const { return tags_[i]; }

  [[nodiscard]] std::optional<std::uint32_t> find(std::uint32_t tag, const Rational& value) const {
    return find(value.hash(tag), tag, value);
  }

  // The member's number, which is the old `size()` if it is new.
  std::uint32_t insert(std::uint32_t tag, const Rational& value);

 private:
  [[nodiscard]] std::optional<std::uint32_t> find(std::uint32_t hash, std::uint32_t tag,
                                                  const Rational& value) const;

  ValueList values_;
  Paged<std::uint32_t> tags_;
  HashIndex index_;
};

}  // namespace puzzlewright::numbers
