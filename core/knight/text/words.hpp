// Text as lines of words, which is how puzzles and routes are both first seen.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "common/word.hpp"
#include "knight/board.hpp"

namespace puzzlewright::knight {

// Spaces, punctuation and frames part words, as does any of `gaps`. Comments are left out, and so
// are rules such as `+---+`. Words come in lower case.
std::optional<Word> next_word(Scanner& in, const CharSet& gaps = U"");
std::vector<Line> split(std::string_view text, const CharSet& gaps = U"");

// On some board: a letter, then a number.
bool is_square(const Word& word);

Result<Square> to_square(const Word& word, Board board);

}  // namespace puzzlewright::knight
