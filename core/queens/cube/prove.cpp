// Branch and bound over the free cells, each of which is one bit of a set. They are numbered a
// 2×2×2 block at a time:
//
//   bit     0 ... 7   8 ... 15   16 ... 23
//   block   first     second     third
//
// At each node the cells still free are dealt greedily into groups whose members all attack each
// other, which the numbering makes large. A group holds at most one queen, so if the record needs k
// more, one of them lies beyond the first k - 1 groups, and only those cells are tried. This is the
// colouring bound of Tomita's clique search, on bit sets as in San Segundo's.
//
// Once a cell has been tried, so have its images under the symmetries that fix every queen placed.
// They leave together, so a node's free cells are always closed under its symmetries.
#include <bit>

#include "queens/cube/search.hpp"

namespace puzzlewright::queens::cube {
namespace {

constexpr int symmetries = 48;

// Three bits for the mirrors, and the rest for the order of the axes.
Cell image_of(Cell cell, int symmetry, int size) {
  if ((symmetry & 1) != 0) cell.x = size - 1 - cell.x;
  if ((symmetry & 2) != 0) cell.y = size - 1 - cell.y;
  if ((symmetry & 4) != 0) cell.z = size - 1 - cell.z;
  if ((symmetry & 8) != 0) std::swap(cell.x, cell.y);
  for (int turn = 0; turn < symmetry / 16; ++turn) cell = {cell.y, cell.z, cell.x};
  return cell;
}

struct Set {
  static constexpr int capacity = 256;
  std::array<std::uint64_t, capacity / 64> words{};

  [[nodiscard]] bool has(int bit) const { return (words[bit / 64] >> (bit % 64) & 1U) != 0; }
  void add(int bit) { words[bit / 64] |= 1ULL << (bit % 64); }
  void remove(int bit) { words[bit / 64] &= ~(1ULL << (bit % 64)); }

  [[nodiscard]] Set without(const Set& other) const {
    Set rest;
    for (std::size_t i = 0; i < words.size(); ++i) rest.words[i] = words[i] & ~other.words[i];
    return rest;
  }
};

class Prover {
 public:
  Prover(Search& search, Cells free) : search_(search), cells_(std::move(free)) {
    Set all;
    for (int a = 0; a < std::ssize(cells_); ++a) {
      all.add(a);
      for (int b = 0; b < std::ssize(cells_); ++b) {
        if (in_line(cells_[a], cells_[b])) lines_[a].add(b);
      }
    }
    std::uint64_t group = (1ULL << symmetries) - 1;
    for (const Cell queen : queens_) group = fixing(queen, group);
    descend(all, group);
  }

  [[nodiscard]] bool done() const { return stack_.empty(); }

  // Places one more queen, or takes one back.
  void step() {
    Node& node = stack_.back();
    if (choices_.size() == node.first_choice) {
      stack_.pop_back();
      if (!done()) queens_.pop_back();
      return;
    }
    const int choice = choices_.back();
    choices_.pop_back();
    if (!node.free.has(choice)) return;
    const Set free = node.free.without(lines_[choice]);
    node.free.remove(choice);
    for (std::uint64_t rest = node.group & ~1ULL; rest != 0; rest &= rest - 1) {
      const Cell image = image_of(cells_[choice], std::countr_zero(rest), search_.size());
      node.free.remove(static_cast<int>(std::ranges::find(cells_, image) - cells_.begin()));
    }
    queens_.push_back(cells_[choice]);
    descend(free, fixing(cells_[choice], node.group));
  }

 private:
  struct Node {
    Set free;
    std::uint64_t group;  // A bit for each symmetry; the lowest is the identity.
    std::size_t first_choice;
  };

  [[nodiscard]] std::uint64_t fixing(Cell cell, std::uint64_t group) const {
    for (std::uint64_t rest = group & ~1ULL; rest != 0; rest &= rest - 1) {
      const int symmetry = std::countr_zero(rest);
      if (image_of(cell, symmetry, search_.size()) != cell) group ^= 1ULL << symmetry;
    }
    return group;
  }

  void descend(Set free, std::uint64_t group) {
    ++search_.findings().nodes;
    search_.offer(queens_);
    stack_.push_back({free, group, choices_.size()});
    for (std::size_t total = queens_.size() + 1; free.words != Set{}.words; ++total) {
      deal(free, total > search_.best().size());
    }
  }

  // Takes one group of cells that all attack each other out of `free`.
  void deal(Set& free, bool is_worth_trying) {
    Set fitting = free;
#pragma GCC unroll 4
    for (std::size_t word = 0; word < fitting.words.size(); ++word) {
      while (fitting.words[word] != 0) {
        const int bit = static_cast<int>(word * 64) + std::countr_zero(fitting.words[word]);
        const std::uint64_t lowest = fitting.words[word] & -fitting.words[word];
        free.words[word] ^= lowest;
        fitting.words[word] ^= lowest;
        for (std::size_t i = word; i < fitting.words.size(); ++i) {
          fitting.words[i] &= lines_[bit].words[i];
        }
        if (is_worth_trying) choices_.push_back(bit);
      }
    }
  }

  Search& search_;
  Cells cells_;
  std::array<Set, Set::capacity> lines_{};
  Cells queens_ = search_.kept();
  std::vector<Node> stack_;
  std::vector<int> choices_;
};

}  // namespace

Task prove(Search& search, std::int64_t most_steps) {
  const int size = search.size();
  const int blocks = (size + 1) / 2;
  Cells free;
  for (int i = 0; i < blocks * blocks * blocks * 8; ++i) {
    const Cell block = cell_at(i / 8, blocks);
    const Cell part = cell_at(i % 8, 2);
    const Cell cell{2 * block.x + part.x, 2 * block.y + part.y, 2 * block.z + part.z};
    co_await Spend{1 + std::ssize(search.kept()) / 64};
    if (std::max({cell.x, cell.y, cell.z}) >= size || attacked_by(search.kept(), cell)) continue;
    if (free.size() == Set::capacity) co_return;
    free.push_back(cell);
  }
  Prover prover(search, std::move(free));
  for (; !prover.done() && !search.optimal(); --most_steps) {
    if (most_steps == 0) co_return;
    prover.step();
    co_await Spend{};
  }
  search.declare_optimal();
}

}  // namespace puzzlewright::queens::cube
