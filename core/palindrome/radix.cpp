#include "palindrome/radix.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace puzzlewright::palindrome {
namespace {

// A base, and the highest power of it that fits 32 bits.
struct Radix {
  std::uint32_t base;
  std::uint32_t digits_a_limb;
  std::uint32_t limb;
};
constexpr Radix ten{10, 9, 1'000'000'000};
constexpr Radix two{2, 31, 1U << 31U};

// Horner's rule, on limbs that are least significant first.
template <Radix from, Radix to>
std::string convert(std::string_view digits) {
  std::vector<std::uint32_t> limbs{0};
  for (std::size_t at = 0; at < digits.size(); at += from.digits_a_limb) {
    std::uint64_t scale = 1;
    std::uint64_t carry = 0;
    for (const char digit : digits.substr(at, from.digits_a_limb)) {
      scale *= from.base;
      carry = carry * from.base + (digit - '0');
    }
    for (std::size_t i = 0; i < limbs.size() || carry > 0; ++i) {
      if (i == limbs.size()) limbs.push_back(0);
      carry += limbs[i] * scale;
      limbs[i] = carry % to.limb;
      carry /= to.limb;
    }
  }

  std::string result;
  for (std::uint32_t limb : limbs) {
    for (std::uint32_t i = 0; i < to.digits_a_limb; ++i, limb /= to.base) {
      result += static_cast<char>('0' + limb % to.base);
    }
  }
  while (result.size() > 1 && result.back() == '0') result.pop_back();
  std::ranges::reverse(result);
  return result;
}

}  // namespace

std::string to_binary(std::string_view decimal) { return convert<ten, two>(decimal); }
std::string to_decimal(std::string_view binary) { return convert<two, ten>(binary); }

}  // namespace puzzlewright::palindrome
