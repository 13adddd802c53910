// The options that a puzzle's text may carry, as `name=value` words that overrule the settings.
#pragma once

#include <optional>
#include <vector>

#include "blocks/text/draft.hpp"
#include "common/settings.hpp"

namespace puzzlewright::blocks {

struct Options {
  std::optional<char> target;
  std::optional<Direction> exit;
  std::optional<Rules> rules;
  std::optional<Metric> metric;
  std::optional<Size> size;
  std::optional<Place> target_place;
};

// Takes the option words out of the lines.
Result<Options> take_options(std::vector<Line>& lines, const Settings& settings);

}  // namespace puzzlewright::blocks
