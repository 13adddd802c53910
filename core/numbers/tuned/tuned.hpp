#pragma once

#include "numbers/search.hpp"

namespace puzzlewright::numbers {

// `tuned`, with exact tables only for sides of up to `depth` leaves. That may be one short of half
// the leaves, which lets a small hand take the paths that otherwise need nine numbers.
Task meet_in_the_middle(const Search& search, int depth);

}  // namespace puzzlewright::numbers
