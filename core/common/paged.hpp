#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>
#include <vector>

namespace puzzlewright {

// The storage of a Paged, which is the same code for every type.
class Pages {
 public:
  Pages() = default;
  Pages(Pages&&) = default;
  Pages& operator=(Pages&& other) noexcept {
    pages_.swap(other.pages_);
    return *this;
  }
  ~Pages();

  void* operator[](std::size_t i) const { return pages_[i]; }
  void add(std::size_t bytes);

 private:
  std::vector<void*> pages_;
};

// A vector of plain data that grows a page at a time. Nothing moves, so references stay good and a
// job never stalls while a hundred megabytes are copied, or destroyed an item at a time.
template <class T>
class Paged {
 public:
  [[nodiscard]] std::size_t size() const { return size_; }
  T& operator[](std::size_t i) { return *address(i); }
  const T& operator[](std::size_t i) const { return *address(i); }

  T& push_back(const T& item) {
    static_assert(std::is_trivially_destructible_v<T>);
    if (size_ % page_size == 0) pages_.add(page_size * sizeof(T));
    return *std::construct_at(address(size_++), item);
  }

  // Item i, after adding empty ones if there is none yet.
  T& grow_to(std::size_t i) {
    while (size_ <= i) push_back({});
    return (*this)[i];
  }

 private:
  static constexpr std::size_t page_size = 1024;

  [[nodiscard]] T* address(std::size_t i) const {
    return static_cast<T*>(pages_[i / page_size]) + i % page_size;
  }

  Pages pages_;
  std::size_t size_ = 0;
};

}  // namespace puzzlewright
