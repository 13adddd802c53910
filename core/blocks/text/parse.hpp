#pragma once

#include <string_view>

#include "blocks/board.hpp"
#include "common/kind.hpp"

namespace puzzlewright::blocks {

LineShape shape(std::string_view line);

Result<Board> parse(std::string_view text, const Settings& settings);

}  // namespace puzzlewright::blocks
