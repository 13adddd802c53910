#pragma once

#include <string_view>

#include "common/kind.hpp"
#include "knight/board.hpp"

namespace puzzlewright::knight {

LineShape shape(std::string_view line);

// `8 a8: a2 b1`, or a drawn grid. Either may carry `revisit=false`.
Result<Hunt> parse(std::string_view text, const Settings& settings);

}  // namespace puzzlewright::knight
