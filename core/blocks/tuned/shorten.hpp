#pragma once

#include <vector>

#include "blocks/search.hpp"

namespace puzzlewright::blocks {

// Offers a route, and then the same with every move struck out that it can do without.
Task offer_shortened(Search& search, std::vector<Hop> hops);

}  // namespace puzzlewright::blocks
