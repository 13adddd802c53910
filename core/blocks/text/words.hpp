// Text as lines of words, which is how every format is first seen.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/word.hpp"

namespace puzzlewright::blocks {

// Spaces, commas, quotes, brackets and frames part words. Lines with none are left out, and so are
// rules such as `+----+`, comments, which start with `//` or `# `, code fences and Excel's `sep=`.
std::vector<Line> split(std::string_view text);

// Passes over characters while `wanted` holds, and returns them as a word's text.
std::string take(Scanner& text, bool (*wanted)(char32_t));

}  // namespace puzzlewright::blocks
