#include "queens/classic/goal.hpp"

#include <algorithm>

namespace puzzlewright::queens::classic {

// The square's eight symmetries are a board or its transpose, flipped either way, both or neither.
struct Goal::Image {
  const Files* files;
  bool upside_down = false;
  bool mirrored = false;

  bool operator==(const Image&) const = default;

  [[nodiscard]] int last() const { return static_cast<int>(files->size()) - 1; }

  [[nodiscard]] int file_on(int rank) const {
    const int file = (*files)[upside_down ? last() - rank : rank];
    return mirrored ? last() - file : file;
  }

  [[nodiscard]] bool precedes(const Image& other) const {
    int rank = 0;
    while (rank < last() && file_on(rank) == other.file_on(rank)) ++rank;
    return file_on(rank) < other.file_on(rank);
  }

  [[nodiscard]] bool keeps(const Squares& queens) const {
    return std::ranges::all_of(queens, [&](Square at) { return file_on(at.rank) == at.file; });
  }
};

Goal::Image Goal::first_image(const Files& solution) {
  Image first{&solution};
  if (!up_to_symmetry_) return first;
  transposed_.resize(solution.size());
  for (int rank = 0; rank < puzzle_.size; ++rank) transposed_[solution[rank]] = rank;
  for (unsigned turn = 1; turn < 8; ++turn) {
    const Image image{turn < 4 ? &solution : &transposed_, (turn & 1U) != 0, (turn & 2U) != 0};
    if (image.precedes(first) && image.keeps(puzzle_.placed)) first = image;
  }
  return first;
}

Files Goal::representative(const Files& solution) {
  const Image image = first_image(solution);
  Files files(solution.size());
  for (int rank = 0; rank < puzzle_.size; ++rank) files[rank] = image.file_on(rank);
  return files;
}

std::int64_t Goal::record(const Files& solution, Findings& findings) {
  std::int64_t cost = up_to_symmetry_ ? cost_of(solution.size()) : 0;
  if (first_image(solution) != Image{&solution}) return cost;
  findings.add([&] {
    cost += puzzle_.size / 4;
    return files_text(solution);
  });
  return cost;
}

}  // namespace puzzlewright::queens::classic
