// The methods that together make the tuned search.
#pragma once

#include <initializer_list>
#include <memory>

#include "knight/dfs.hpp"
#include "knight/search.hpp"

namespace puzzlewright::knight {

// Exact, for up to 20 treasures: a table over their subsets guides a depth-first search.
std::unique_ptr<Method> by_subsets(Record& record);

inline constexpr std::initializer_list<MakeMethod> tuned = {by_subsets, depth_first};

}  // namespace puzzlewright::knight
