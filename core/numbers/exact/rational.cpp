#include "numbers/exact/rational.hpp"

#include <algorithm>
#include <ranges>

#include "common/hash_index.hpp"

namespace puzzlewright::numbers {
namespace {

// Stein's method again, of two positive numbers. Some standard libraries' std::gcd divides.
std::int64_t small_gcd(std::uint64_t a, std::uint64_t b) {
  const int twos = std::countr_zero(a | b);
  a >>= std::countr_zero(a);
  b >>= std::countr_zero(b);
  while (a != b && std::min(a, b) != 1) {
    const std::uint64_t gap = std::max(a, b) - std::min(a, b);
    a = std::min(a, b);
    b = gap >> std::countr_zero(gap);
  }
  return static_cast<std::int64_t>(std::min(a, b) << twos);
}

std::uint32_t remainder(Natural::Limbs limbs, std::uint32_t modulus) {
  std::uint64_t rest = 0;
  for (const std::uint32_t limb : std::views::reverse(limbs)) {
    rest = ((rest << 32U) | limb) % modulus;
  }
  return static_cast<std::uint32_t>(rest);
}

}  // namespace

Rational::Rational(std::int64_t top, std::int64_t bottom) : top_(top) {
  if (top == 0 || bottom == 1) return;
  bottom_ = bottom;
  if (const std::int64_t common = small_gcd(std::abs(top), bottom); common != 1) {
    top_ /= common;
    bottom_ /= common;
  }
}

Rational::Rational(bool negative, Natural top, Natural bottom) : top_(negative ? -1 : 1) {
  if (const Natural common = gcd(top, bottom); common.width() > 1) {
    top = top / common;
    bottom = bottom / common;
  }
  if (std::max(top.width(), bottom.width()) <= small_width) {
    top_ *= static_cast<std::int64_t>(top.low_bits());
    bottom_ = static_cast<std::int64_t>(bottom.low_bits());
  } else {
    bottom_ = -std::ssize(top.limbs());
    limbs_.resize(top.limbs().size() + bottom.limbs().size());
    std::ranges::copy(bottom.limbs(), std::ranges::copy(top.limbs(), limbs_.begin()).out);
  }
}

Natural Rational::top() const {
  return is_small() ? Natural(std::abs(top_)) : Natural(large_top());
}

Natural Rational::bottom() const { return is_small() ? Natural(bottom_) : Natural(large_bottom()); }

std::pair<std::uint32_t, std::uint32_t> Rational::modulo(std::uint32_t modulus) const {
  if (is_small()) return {std::abs(top_) % modulus, bottom_ % modulus};
  return {remainder(large_top(), modulus), remainder(large_bottom(), modulus)};
}

std::optional<std::int64_t> Rational::small_integer() const {
  return bottom_ == 1 ? std::optional(top_) : std::nullopt;
}

Rational Rational::floor() const {
  if (is_whole()) return *this;
  return Rational(is_negative(), top() / bottom(), Natural(1)) - (is_negative() ? 1 : 0);
}

std::uint32_t Rational::hash(std::uint32_t seed) const {
  std::uint32_t hash =
      hash_with(seed, top_ + static_cast<std::uint64_t>(bottom_) * 0xD6E8FEB86659FD93);
  for (const std::uint32_t limb : limbs_) hash = hash_with(hash, limb);
  return hash;
}

std::string Rational::text() const {
  if (bottom_ == 1) return std::to_string(top_);
  std::string text = is_negative() ? "-" : "";
  text += top().text();
  if (!is_whole()) text.append("/").append(bottom().text());
  return text;
}

std::strong_ordering Rational::operator<=>(const Rational& other) const {
  if (products_fit(*this, other)) return top_ * other.bottom_ <=> other.top_ * bottom_;
  if (is_negative() != other.is_negative()) return top_ <=> other.top_;
  const Natural mine = top() * other.bottom();
  const Natural theirs = other.top() * bottom();
  return is_negative() ? theirs <=> mine : mine <=> theirs;
}

Rational Rational::add(const Rational& a, const Rational& b, int sign) {
  if (products_fit(a, b)) {
    return {a.top_ * b.bottom_ + sign * b.top_ * a.bottom_, a.bottom_ * b.bottom_};
  }
  Natural left = a.top() * b.bottom();
  Natural right = b.top() * a.bottom();
  bool negative = a.is_negative();
  if (negative == (sign * b.top_ < 0)) {
    left += right;
  } else {
    if (left < right) {
      std::swap(left, right);
      negative = !negative;
    }
    left -= right;
  }
  return {negative, std::move(left), a.bottom() * b.bottom()};
}

Rational operator*(const Rational& a, const Rational& b) {
  if (Rational::products_fit(a, b)) return {a.top_ * b.top_, a.bottom_ * b.bottom_};
  return {a.is_negative() != b.is_negative(), a.top() * b.top(), a.bottom() * b.bottom()};
}

Rational operator/(const Rational& a, const Rational& b) {
  if (Rational::products_fit(a, b)) {
    return {(b.is_negative() ? -a.top_ : a.top_) * b.bottom_, a.bottom_ * std::abs(b.top_)};
  }
  return {a.is_negative() != b.is_negative(), a.top() * b.bottom(), a.bottom() * b.top()};
}

}  // namespace puzzlewright::numbers
