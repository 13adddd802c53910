#include "numbers/tuned/tables.hpp"

#include <utility>

namespace puzzlewright::numbers {

Tables::Tables(const Search& search, int depth)
    : search_(search), depth_(depth), target_(search.hand.all() + 1), entries_(2 * target_) {}

Task Tables::build() {
  const Hand& hand = search_.hand;
  for (const Subset side : hand.subsets(leaves())) {
    if (is_wide(side) || !is_branch(side)) continue;
    const Entry first = values_.size();
    if (size_of(side) == 1) insert(side, abs(side == target_ ? search_.target : hand.first(side)));
    for (const auto [small, large] : hand.splits(side)) {
      for (Entry a = entries_[small].first; a < entries_[small].last; ++a) {
        extend(side, a, entries_[large]);
        co_await Spend{2 * std::int64_t{entries_[large].size()} * hand.effort()};
      }
    }
    entries_[side] = {first, values_.size()};
  }
  search_.collector.count_nodes(sources_.size());
}

std::optional<Rational> Tables::result(const Rational& a, std::size_t move,
                                       const Rational& b) const {
  std::optional<Rational> value = unsigned_moves[move](a, b, Rules::all);
  if (value && value->is_negative()) *value = -std::move(*value);
  if (value && !allows(search_.rules, *value)) value.reset();
  return value;
}

Task Tables::find(Subset side, const Rational& value, std::optional<Entry>& entry) {
  entry = values_.find(side, value);
  if (!is_wide(side)) co_return;
  const bool traced = entry.has_value();
  const Entry wanted = insert(side, value);
  if (!traced) {
    for (const auto [small, large] : search_.hand.splits(side)) {
      for (Entry a = entries_[small].first; a < entries_[small].last; ++a) trace(wanted, a, large);
      co_await Spend{2 * std::int64_t{entries_[small].size()} * search_.hand.effort()};
    }
  }
  entry = first_sources_[wanted] == end ? std::nullopt : std::optional(wanted);
}

Entry Tables::insert(Subset side, const Rational& value) {
  const Entry entry = values_.insert(side, value);
  if (entry == first_sources_.size()) first_sources_.push_back(end);
  return entry;
}

// A goal that is not zero, times zero, is no goal: nothing joined to zero leads back.
bool Tables::is_dead_end(Entry a, Entry b) const {
  if (is_goal(b)) std::swap(a, b);
  return is_goal(a) && !values_[a].is_zero() && values_[b].is_zero();
}

// Two moves may agree, as 2+2 and 2*2 do, and that is one source.
void Tables::link(Entry entry, Entry a, Entry b) {
  std::uint32_t& first = first_sources_[entry];
  if (first != end && sources_[first].a == a && sources_[first].b == b) return;
  sources_.push_back({a, b, first});
  first = static_cast<std::uint32_t>(sources_.size() - 1);
}

void Tables::extend(Subset side, Entry a, Range others) {
  const Rational x = values_[a];
  for (Entry b = others.first; b < others.last; ++b) {
    const Rational y = values_[b];
    for (std::size_t move = 0; move < unsigned_moves.size(); ++move) {
      const auto value = result(x, move, y);
      if (value && !(value->is_zero() && is_dead_end(a, b))) link(insert(side, *value), a, b);
    }
  }
}

// Works backwards from an entry and one half of a source to the other half.
void Tables::trace(Entry entry, Entry a, Subset other) {
  const Rational wanted = values_[entry];
  const Rational x = values_[a];
  if (wanted.is_zero() && x.is_zero()) {
    for (Entry b = entries_[other].first; b < entries_[other].last; ++b) {
      if (!is_dead_end(a, b)) link(entry, a, b);
    }
    return;
  }
  // Zero is its own undoing only in a sum: it takes no part in a product that is not zero.
  const std::size_t moves_to_try = x.is_zero() ? 1 : unsigned_moves.size();
  for (std::size_t move = 0; move < moves_to_try; ++move) {
    const auto y = result(wanted, move, x);
    const auto b = y ? values_.find(other, *y) : std::nullopt;
    if (b && !(wanted.is_zero() && is_dead_end(a, *b))) link(entry, a, *b);
  }
}

}  // namespace puzzlewright::numbers
