#include "queens/count/halves.hpp"

namespace puzzlewright::queens::count {
namespace {

// Large enough that making the other side's halves again for each batch costs little.
constexpr std::size_t full_batch = 1U << 15U;
// On the largest boards few pairs fit, and it is time that ends a batch.
constexpr std::size_t most_tries = 1U << 19U;

}  // namespace

std::size_t Halves::draw(HalfSource& source) {
  std::size_t size = 0;
  std::size_t tries = 0;
  std::span<const Cut> cuts = source.cuts;
  for (; !cuts.empty() && size < full_batch && tries < most_tries; cuts = cuts.subspan(1)) {
    const Cut cut = cuts.front();
    const auto norths = source.north.on(cut.north);
    const auto souths = source.south.on(cut.south);
    const Diagonals barred = source.barred | cut.extra;
    for (const Diagonals placement : souths) {
      const Diagonals south = north_to_south(placement);
      if ((south & barred) != 0) continue;
      Diagonals* const out = room(space_, size + norths.size());
      tries += norths.size();
      for (const Diagonals north : norths) {
        out[size] = north | south | cut.extra;
        size += static_cast<std::size_t>((north & (south | barred)) == 0);
      }
    }
  }
  source.cuts = cuts;
  size_ = size;
  return tries;
}

}  // namespace puzzlewright::queens::count
