#pragma once

#include "blocks/search.hpp"
#include "blocks/tuned/terrain.hpp"

namespace puzzlewright::blocks {

// Looks for a shorter route than the search has, expanding only this many states at each depth.
Task scout(Search& search, Terrain& terrain, std::size_t width);

}  // namespace puzzlewright::blocks
