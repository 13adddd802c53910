#include "numbers/values.hpp"

namespace puzzlewright::numbers {

Rational ValueList::operator[](std::uint32_t i) const {
  const Slot& slot = slots_[i];
  Rational value(slot.top);
  value.bottom_ = slot.bottom;
  if (!value.is_small()) {
    value.limbs_.resize(slot.limbs.size());
    for (std::uint32_t j = 0; j < slot.limbs.size(); ++j) {
      value.limbs_[j] = limbs_[slot.limbs.first + j];
    }
  }
  return value;
}

bool ValueList::holds_at(std::uint32_t i, const Rational& value) const {
  const Slot& slot = slots_[i];
  return slot.top == value.top_ && slot.bottom == value.bottom_ &&
         (value.is_small() || (*this)[i] == value);
}

void ValueList::push_back(const Rational& value) {
  const auto first = static_cast<std::uint32_t>(limbs_.size());
  for (const std::uint32_t limb : value.limbs_) limbs_.push_back(limb);
  slots_.push_back({value.top_, value.bottom_, {first, static_cast<std::uint32_t>(limbs_.size())}});
}

std::optional<std::uint32_t> ValueSets::find(std::uint32_t hash, std::uint32_t tag,
                                             const Rational& value) const {
  return index_.find(
      hash, [&](std::uint32_t i) { return tags_[i] == tag && values_.holds_at(i, value); });
}

std::uint32_t ValueSets::insert(std::uint32_t tag, const Rational& value) {
  const std::uint32_t hash = value.hash(tag);
  if (const auto known = find(hash, tag, value)) return *known;
  values_.push_back(value);
  tags_.push_back(tag);
  return index_.add(hash);
}

}  // namespace puzzlewright::numbers
