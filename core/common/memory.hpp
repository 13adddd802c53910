#pragma once

#include <cstdint>

namespace puzzlewright {

// While one of these lives, allocations are charged to `bytes_left`. It takes an allocator that
// calls `charge` (wasm/heap.cpp) to make that so. Jobs share a module but never run at once.
class MemoryAccount {
 public:
  explicit MemoryAccount(std::int64_t& bytes_left) { open_account = &bytes_left; }
  MemoryAccount(const MemoryAccount&) = delete;
  MemoryAccount& operator=(const MemoryAccount&) = delete;
  ~MemoryAccount() { open_account = nullptr; }

  static bool affords(std::int64_t bytes) {
    return open_account == nullptr || *open_account >= bytes;
  }
  static void charge(std::int64_t bytes) {
    if (open_account != nullptr) *open_account -= bytes;
  }

 private:
  static inline std::int64_t* open_account = nullptr;
};

}  // namespace puzzlewright
