// Charges every C++ allocation to the running job, so that its memory limit is exact. The other
// forms of new and delete are defined in terms of these.
#include <malloc.h>

#include <cstdint>
#include <cstdlib>
#include <new>

#include "common/memory.hpp"

namespace {

using puzzlewright::MemoryAccount;

void* allocate(std::size_t size, std::size_t alignment) {
  void* block = MemoryAccount::affords(size) ? memalign(alignment, size) : nullptr;
  if (block == nullptr) throw std::bad_alloc();
  MemoryAccount::charge(malloc_usable_size(block));
  return block;
}

void release(void* block) {
  MemoryAccount::charge(-std::int64_t{malloc_usable_size(block)});
  std::free(block);
}

}  // namespace

void* operator new(std::size_t size) { return allocate(size, alignof(std::max_align_t)); }
void* operator new(std::size_t size, std::align_val_t alignment) {
  return allocate(size, static_cast<std::size_t>(alignment));
}
void operator delete(void* block) noexcept { release(block); }
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept { release(block); }
