// Queens on the plane z = ax + by + c, modulo m. A step (dx, dy, dz) leaves the plane by
// dz - a dx - b dy, so if that is coprime to m for every step, no line meets the plane twice within
// m cells. This fills every pillar of an m×m×m cube, and is possible when m has no factor below 11
// (Klarner, 1967). A cube of another size takes a corner of that one, or has it as a corner.
#include <numeric>

#include "queens/cube/search.hpp"

namespace puzzlewright::queens::cube {
namespace {

struct Plane {
  int modulus = 1;
  int a = 0;
  int b = 0;
  int c = 0;

  [[nodiscard]] int height(int x, int y) const { return (a * x + b * y + c) % modulus; }

  [[nodiscard]] bool is_peaceful() const {
    return std::ranges::all_of(
        steps, [&](Cell step) { return std::gcd(step.z - a * step.x - b * step.y, modulus) == 1; });
  }

  [[nodiscard]] bool holds(const Cells& cells) const {
    return std::ranges::all_of(cells, [&](Cell cell) {
      return cell.x < modulus && cell.y < modulus && cell.z == height(cell.x, cell.y);
    });
  }

  // Adds the plane's cells within a cube of this size, other than the first `kept` of `queens`.
  void cut(int size, Cells& queens) const {
    const auto kept = std::ssize(queens);
    const int side = std::min(size, modulus);
    for (int pillar = 0; pillar < side * side; ++pillar) {
      const Cell cell{pillar % side, pillar / side, height(pillar % side, pillar / side)};
      if (cell.z >= size || std::count(queens.begin(), queens.begin() + kept, cell) > 0) continue;
      queens.push_back(cell);
    }
  }
};

// Chooses the c that leaves most of the plane inside the cube, and returns how much that is.
int lift(Plane& plane, int size, const Cells& kept) {
  const int side = std::min(size, plane.modulus);
  std::vector<int> at_height(plane.modulus);
  for (int pillar = 0; pillar < side * side; ++pillar) {
    ++at_height[plane.height(pillar % side, pillar / side)];
  }
  int most = 0;
  for (Plane lifted = plane; lifted.c < plane.modulus; ++lifted.c) {
    int inside = 0;
    for (int z = 0; z < side; ++z) {
      inside += at_height[(z + plane.modulus - lifted.c) % plane.modulus];
    }
    if (inside <= most || !lifted.holds(kept)) continue;
    most = inside;
    plane = lifted;
  }
  return most;
}

}  // namespace

Task cut_plane(Search& search, int modulus, Cells& queens) {
  Plane best;
  int most = 0;
  for (int slopes = 0; slopes < modulus * modulus; ++slopes) {
    Plane plane{modulus, slopes / modulus, slopes % modulus};
    co_await Spend{};
    if (!plane.is_peaceful()) continue;
    if (const int inside = lift(plane, search.size(), search.kept()); inside > most) {
      most = inside;
      best = plane;
    }
    ++search.findings().nodes;
    co_await Spend{modulus};
  }
  if (most == 0) co_return;
  queens = search.kept();
  best.cut(search.size(), queens);
  search.offer(queens);
}

}  // namespace puzzlewright::queens::cube
