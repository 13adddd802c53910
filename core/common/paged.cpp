#include "common/paged.hpp"

#include <new>

namespace puzzlewright {

Pages::~Pages() {
  for (void* page : pages_) ::operator delete(page);
}

// In two steps, so that running out of memory in either loses nothing.
void Pages::add(std::size_t bytes) {
  if (pages_.size() == pages_.capacity()) pages_.reserve(2 * pages_.size() + 4);
  pages_.push_back(::operator new(bytes));
}

}  // namespace puzzlewright
