#pragma once

#include <functional>

#include "numbers/search.hpp"

namespace puzzlewright::numbers {

using Visitor = std::function<Task(const Tree&)>;

// Visits every expression over the subset that the rules allow.
Task each_tree(const Search& search, Subset subset, Visitor visit);

}  // namespace puzzlewright::numbers
