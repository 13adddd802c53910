// What small parts of the hand can make, exactly, and how. Signs are left out throughout: the
// normal form knows at the end whether an expression can be written with the sign that is wanted.
//
// The target counts as one more leaf. A *side* is a subset of the leaves, and its *entries* are
//
//   - without the target: the values that its numbers make;
//   - with the target: the values that, made by all the other numbers, would lead to the target.
//
// The same five moves give both, because each move is undone by another.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/paged.hpp"
#include "common/task.hpp"
#include "numbers/search.hpp"
#include "numbers/values.hpp"

namespace puzzlewright::numbers {

constexpr std::array<Move, 5> unsigned_moves{
    {{Op::add}, {Op::multiply}, {Op::subtract}, {Op::divide}, {Op::divide, true}}};

using Entry = std::uint32_t;

class Tables {
 public:
  // Two entries, of the two halves of a side, that some move turns into one of its own.
  struct Source {
    Entry a = 0;
    Entry b = 0;
    std::uint32_t next = 0;  // The entry's next source, or `end`.
  };
  static constexpr std::uint32_t end = ~0U;

  // Sides of up to `depth` leaves are tabulated in full. Those with one leaf more are *wide*, and
  // get only the entries that are asked for.
  Tables(const Search& search, int depth);
  Task build();

  [[nodiscard]] Subset target() const { return target_; }
  [[nodiscard]] Subset leaves() const { return search_.numbers | target_; }
  // Whether the side can be a branch at a centre. One of exactly half the leaves has a centre at
  // each end, and one will do.
  [[nodiscard]] bool is_branch(Subset side) const {
    return 2 * size_of(side) < size_of(leaves()) + ((side & target_) != 0 ? 1 : 0);
  }
  [[nodiscard]] bool is_wide(Subset side) const { return size_of(side) > depth_; }
  [[nodiscard]] Range entries(Subset side) const { return entries_[side]; }

  [[nodiscard]] Rational value(Entry entry) const { return values_[entry]; }
  [[nodiscard]] Subset side(Entry entry) const { return values_.tag(entry); }
  [[nodiscard]] bool is_goal(Entry entry) const { return (side(entry) & target_) != 0; }
  [[nodiscard]] std::uint32_t first_source(Entry entry) const { return first_sources_[entry]; }
  [[nodiscard]] const Source& source(std::uint32_t i) const { return sources_[i]; }

  // The result of one of `unsigned_moves`, unless the rules forbid it.
  [[nodiscard]] std::optional<Rational> result(const Rational& a, std::size_t move,
                                               const Rational& b) const;

  // Finds an entry, with all its sources.
  Task find(Subset side, const Rational& value, std::optional<Entry>& entry);

 private:
  Entry insert(Subset side, const Rational& value);
  [[nodiscard]] bool is_dead_end(Entry a, Entry b) const;
  void link(Entry entry, Entry a, Entry b);
  void extend(Subset side, Entry a, Range others);
  void trace(Entry entry, Entry a, Subset other);

  const Search& search_;
  int depth_;
  Subset target_;
  ValueSets values_;
  std::vector<Range> entries_;
  Paged<std::uint32_t> first_sources_;
  Paged<Source> sources_;
};

}  // namespace puzzlewright::numbers
