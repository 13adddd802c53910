// What a view asks about a board. Each starts from the legal moves of the setting "attempt".
#pragma once

#include "blocks/board.hpp"
#include "common/job.hpp"
#include "common/settings.hpp"

namespace puzzlewright::blocks {

// The rules in force, the moves played, the first fault, and the moves open now.
JobPtr play(const Board& start, const Settings& settings);

// The next move of a shortest route, or of the best that can be found.
JobPtr hint(const Board& start, const Settings& settings);

// How many positions lie at each distance from the goal, and the player's own distance.
JobPtr space(const Board& start, const Settings& settings);

}  // namespace puzzlewright::blocks
