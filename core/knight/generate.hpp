#pragma once

#include "common/job.hpp"
#include "common/settings.hpp"

namespace puzzlewright::knight {

// Scatters treasures, by the settings "seed", "size" and "difficulty". From 4×4 up the knight can
// reach every square, so the hunt can be finished with revisits.
JobPtr generate(const Settings& settings);

}  // namespace puzzlewright::knight
