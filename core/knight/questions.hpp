// What a view asks about a hunt. Each starts from the legal moves of the setting "attempt".
#pragma once

#include "common/job.hpp"
#include "common/settings.hpp"
#include "knight/board.hpp"

namespace puzzlewright::knight {

// The hunt itself, the moves open now and the treasures left.
JobPtr play(const Hunt& hunt, const Settings& settings);

// The next square of a shortest route, or of the best that a moment's search finds.
JobPtr hint(const Hunt& hunt, const Settings& settings);

}  // namespace puzzlewright::knight
