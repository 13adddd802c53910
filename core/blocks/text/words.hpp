// Text as lines of words, which is how every format is first seen.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/scanner.hpp"

namespace puzzlewright::blocks {

// One byte a character, so that an offset is a column: look-alikes are folded to ASCII, and what
// has no ASCII form is `?`.
struct Word {
  std::string text;
  Scanner start;

  [[nodiscard]] Place place(std::size_t offset = 0) const {
    return {start.place().line, start.place().column + static_cast<std::uint32_t>(offset)};
  }

  // The error for the character at this offset.
  [[nodiscard]] std::unexpected<Error> unexpected(std::size_t offset) const;
};

using Line = std::vector<Word>;  // Never empty.

// Spaces, commas, quotes, brackets and frames part words. Lines with none are left out, and so are
// rules such as `+----+`, comments, which start with `//` or `# `, code fences and Excel's `sep=`.
std::vector<Line> split(std::string_view text);

// Passes over characters while `wanted` holds, and returns them as a word's text.
std::string take(Scanner& text, bool (*wanted)(char32_t));

std::string lower(std::string text);

// Nothing unless it is all digits. A huge number reads as 9999.
std::optional<int> to_number(std::string_view text);

}  // namespace puzzlewright::blocks
