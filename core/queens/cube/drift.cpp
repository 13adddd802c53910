// Local search. A queen is dropped on a random cell, and displaces those that attack it: always if
// they are at most one, so that the set wanders without shrinking, and now and then if they are
// two.
#include "queens/cube/search.hpp"

namespace puzzlewright::queens::cube {
namespace {

// `attackers_` counts, for each cell, the queens in line with it. A queen's own cell, and every
// cell in line with a kept queen, counts too many ever to be chosen.
class Crowd {
 public:
  Crowd(int size, std::size_t kept) : size_(size), kept_(kept), attackers_(size * size * size) {}

  [[nodiscard]] const Cells& queens() const { return queens_; }

  void add(Cell queen) {
    mark(queen, queens_.size() < kept_ ? barred : 1);
    queens_.push_back(queen);
  }

  // False if the queen was turned away.
  bool drop(std::uint64_t chance) {
    const auto index = static_cast<int>((chance >> 32U) * attackers_.size() >> 32U);
    const int allowed = chance % setback_odds == 0 ? 2 : 1;
    if (attackers_[index] > allowed) return false;
    const Cell cell = cell_at(index, size_);
    for (std::size_t i = queens_.size(); attackers_[index] > 0;) {
      if (!in_line(queens_[--i], cell)) continue;
      mark(queens_[i], -1);
      queens_[i] = queens_.back();
      queens_.pop_back();
    }
    add(cell);
    return true;
  }

 private:
  static constexpr int barred = 3;
  static constexpr std::uint64_t setback_odds = 512;

  // How many steps can be taken along one axis.
  [[nodiscard]] int room(int from, int step) const {
    if (step == 0) return size_;
    return step < 0 ? from : size_ - 1 - from;
  }

  void mark(Cell queen, int change) {
    const int home = index_of(queen, size_);
    attackers_[home] += barred * change;
    for (const Cell step : steps) {
      const int stride = index_of(step, size_);
      const int length =
          std::min({room(queen.x, step.x), room(queen.y, step.y), room(queen.z, step.z)});
      for (int i = 1; i <= length; ++i) attackers_[home + i * stride] += change;
    }
  }

  int size_;
  std::size_t kept_;
  std::vector<int> attackers_;
  Cells queens_;
};

}  // namespace

Task drift(Search& search, Cells start, std::int64_t tries, Random& random) {
  constexpr int batch = 64;
  Crowd crowd(search.size(), search.kept().size());
  for (const Cell queen : start) {
    crowd.add(queen);
    co_await Spend{search.size()};
  }
  search.offer(crowd.queens());
  for (; tries > 0 && !search.optimal(); tries -= batch) {
    int moves = 0;
    for (int i = 0; i < batch; ++i) {
      if (!crowd.drop(random.next())) continue;
      search.offer(crowd.queens());
      ++moves;
    }
    search.findings().nodes += moves;
    co_await Spend{1 + moves * search.size()};
  }
}

}  // namespace puzzlewright::queens::cube
