#pragma once

#include "common/job.hpp"
#include "common/settings.hpp"

namespace puzzlewright::numbers {

// Deals four cards that make "target" under "rules", from a "deck" of 10 or 13 ranks, at the given
// "difficulty". For Countdown it draws six tiles, and a target unless it is given one of 101 to
// 999.
JobPtr generate(const Settings& settings);

}  // namespace puzzlewright::numbers
