#include "common/hash_index.hpp"

#include <doctest/doctest.h>

using namespace puzzlewright;

TEST_CASE("a hash index finds every item at every size, even when hashes collide") {
  const auto hash = [](std::uint32_t item) { return hash_with(0, item / 3); };
  HashIndex index;
  const auto find = [&](std::uint32_t item) {
    return index.find(hash(item), [&](std::uint32_t i) { return i == item; });
  };
  for (std::uint32_t item = 0; item < 3000; ++item) {
    REQUIRE_FALSE(find(item));
    REQUIRE(index.add(hash(item)) == item);
    for (std::uint32_t old = item % 50; old <= item; old += 50) REQUIRE(find(old) == old);
  }
}

TEST_CASE("the items of a paged vector never move") {
  Paged<int> items;
  const int* first = &items.push_back(7);
  items.grow_to(5000) = 9;
  CHECK(items.size() == 5001);
  CHECK(&items[0] == first);
  CHECK(items[4999] == 0);
  CHECK(items[5000] == 9);
}
