#include "common/json.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace puzzlewright {

// Pieces this short cost more to append than to copy, so they are joined first.
void Json::write_name(std::string_view name) {
  std::array<char, 32> joined{',', '"'};
  std::size_t size = 2;
  for (const char c : name) joined.at(size++) = c;
  joined.at(size++) = '"';
  joined.at(size++) = ':';
  const std::size_t first = out_.back() == '{' ? 1 : 0;
  out_.append(&joined[first], size - first);
}

void Json::write_integer(std::int64_t value) {
  std::array<char, 20> digits{};
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
  out_.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
}

// Four decimal places, as an exponent: printing a double properly takes 100 KB of tables.
void Json::write_decimal(double value) {
  write_integer(static_cast<std::int64_t>(std::rint(value * 1e4)));
  out_ += "e-4";
}

void Json::write_text(std::string_view text) {
  const auto needs_escape = [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; };
  out_ += '"';
  if (std::ranges::count_if(text, needs_escape) == 0) {
    out_ += text;
  } else {
    constexpr std::string_view hex = "0123456789abcdef";
    for (const char c : text) {
      if (needs_escape(c)) {
        out_ += {'\\', 'u', '0', '0', hex[c / 16], hex[c % 16]};
      } else {
        out_ += c;
      }
    }
  }
  out_ += '"';
}

}  // namespace puzzlewright
