// Text as lines of words, for the kinds whose formats are first seen that way. Each has its own
// idea of what parts two words.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/scanner.hpp"

namespace puzzlewright {

// One byte a character, so that an offset is a column: look-alikes are folded to ASCII, and what
// has no ASCII form is `?`.
struct Word {
  std::string text;
  Scanner start;

  [[nodiscard]] Scanner at(std::size_t offset) const {
    Scanner there = start;
    while (offset-- > 0) there.next();
    return there;
  }
  [[nodiscard]] Place place(std::size_t offset = 0) const {
    return {start.place().line, start.place().column + static_cast<std::uint32_t>(offset)};
  }
  [[nodiscard]] std::string_view typed() const { return at(text.size()).since(start); }
  [[nodiscard]] bool is_option() const { return std::ranges::count(text, '=') > 0; }
};

using Line = std::vector<Word>;  // Never empty.

constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

inline std::string lower(std::string text) {
  for (char& c : text) c = lower(c);
  return text;
}

// Nothing unless it is all digits. A huge number reads as 9999.
inline std::optional<int> to_number(std::string_view text) {
  if (text.empty() || !std::ranges::all_of(text, is_digit)) return std::nullopt;
  int number = 0;
  for (const char digit : text) number = std::min(number * 10 + (digit - '0'), 9999);
  return number;
}

}  // namespace puzzlewright
