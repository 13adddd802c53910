#pragma once

#include <cstdint>

#include "common/job.hpp"
#include "common/settings.hpp"

namespace puzzlewright::blocks {

// A 6×6 Rush Hour level whose shortest solution has exactly this many moves. Beyond about 40
// such levels are rare, and the job may never end.
JobPtr generate_level(std::uint64_t seed, std::size_t moves, bool walls);

// The same from the settings "seed", "difficulty" and "walls".
JobPtr generate(const Settings& settings);

}  // namespace puzzlewright::blocks
