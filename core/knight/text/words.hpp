// Text as lines of words, which is how puzzles and routes are both first seen.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/scanner.hpp"
#include "knight/board.hpp"

namespace puzzlewright::knight {

// In lower case and one byte a character, so that an offset is a column. What has no ASCII form
// is `?`.
struct Word {
  std::string text;
  std::string_view typed;
  Scanner start;

  [[nodiscard]] Place place() const { return start.place(); }
  [[nodiscard]] Scanner at(std::size_t offset) const;
  [[nodiscard]] bool is_option() const { return std::ranges::count(text, '=') > 0; }
  [[nodiscard]] bool is_square() const;  // On some board: a letter, then a number.
};

using Line = std::vector<Word>;  // Never empty.

// Spaces, punctuation and frames part words, as does any of `gaps`. Comments are left out, and so
// are rules such as `+---+`.
std::optional<Word> next_word(Scanner& in, const CharSet& gaps = U"");
std::vector<Line> split(std::string_view text, const CharSet& gaps = U"");

// Nothing unless it is all digits. A huge number reads as 9999.
std::optional<int> to_number(std::string_view text);

Result<Square> to_square(const Word& word, Board board);

}  // namespace puzzlewright::knight
