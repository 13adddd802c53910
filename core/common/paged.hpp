#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace puzzlewright {

// A vector that grows a page at a time. Nothing moves, so references stay good and a job never
// stalls while a hundred megabytes are copied.
template <class T>
class Paged {
 public:
  [[nodiscard]] std::size_t size() const { return size_; }
  T& operator[](std::size_t i) { return pages_[i / page_size][i % page_size]; }
  const T& operator[](std::size_t i) const { return pages_[i / page_size][i % page_size]; }

  T& push_back(T item) {
    if (size_ == pages_.size() * page_size) pages_.emplace_back().reserve(page_size);
    T& added = pages_.back().emplace_back(std::move(item));
    ++size_;
    return added;
  }

  // Item i, after adding empty ones if there is none yet.
  T& grow_to(std::size_t i) {
    while (size_ <= i) push_back({});
    return (*this)[i];
  }

 private:
  static constexpr std::size_t page_size = 512;

  std::vector<std::vector<T>> pages_;
  std::size_t size_ = 0;
};

}  // namespace puzzlewright
