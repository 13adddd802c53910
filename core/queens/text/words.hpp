// The `name=value` words and the comments, which may stand anywhere in a puzzle's text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/error.hpp"

namespace puzzlewright::queens {

struct Words {
  std::string rest;        // The text with them blanked, so that places stay true. `n=8` leaves 8.
  std::string_view rules;  // Empty unless given.
  std::optional<Error> error;
};

Words take_words(std::string_view text);

}  // namespace puzzlewright::queens
