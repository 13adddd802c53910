#include "sudoku/norvig.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>
#include <vector>

namespace puzzlewright::sudoku {
namespace {

// Each change returns false if it leads to a contradiction.
class Candidates {
 public:
  explicit Candidates(const Geometry& geometry)
      : geometry_(&geometry), cells_(geometry.cells(), geometry.all_digits()) {}

  bool assign(int cell, Digits digit) { return eliminate(cell, ~digit); }

  bool eliminate(int cell, Digits digits) {
    const Digits lost = cells_[cell] & digits;
    if (lost == 0) return true;
    const Digits left = cells_[cell] &= ~lost;
    if (left == 0) return false;

    // A cell with one digit left denies it to its peers.
    const auto deny = [&](Cell peer) { return eliminate(peer, left); };
    if (std::has_single_bit(left) && !std::ranges::all_of(geometry_->peers[cell], deny))
      return false;

    // A digit with one place left in a unit goes there.
    for (Digits rest = lost; rest != 0; rest &= rest - 1) {
      const auto keeps_a_place = [&](int unit) {
        return settle(geometry_->units[unit], lowest(rest));
      };
      if (!std::ranges::all_of(geometry_->units_of[cell], keeps_a_place)) return false;
    }
    return true;
  }

  [[nodiscard]] Digits at(int cell) const { return cells_[cell]; }

  [[nodiscard]] std::optional<int> open_cell_with_fewest() const {
    std::optional<int> best;
    int fewest = geometry_->side + 1;
    for (int cell = 0; cell < geometry_->cells(); ++cell) {
      const int count = std::popcount(cells_[cell]);
      if (count > 1 && count < fewest) {
        fewest = count;
        best = cell;
      }
    }
    return best;
  }

  [[nodiscard]] Grid solution() const {
    Grid grid(*geometry_);
    std::ranges::transform(cells_, grid.begin(), std::bit_width<Digits>);
    return grid;
  }

 private:
  bool settle(const Unit& unit, Digits digit) {
    const auto allows = [&](Cell cell) { return (cells_[cell] & digit) != 0; };
    const auto places = std::ranges::count_if(unit, allows);
    return places == 1 ? assign(*std::ranges::find_if(unit, allows), digit) : places > 1;
  }

  const Geometry* geometry_;
  std::vector<Digits> cells_;
};

class Search final : public Job {
 public:
  explicit Search(const Grid& clues) : node_cost_(clues.size() / 8) {
    Candidates start(clues.geometry());
    for (int cell = 0; cell < clues.size(); ++cell) {
      if (clues[cell] != 0 && !start.assign(cell, only(clues[cell]))) return;
    }
    stack_.push_back(start);
  }

  bool advance(Budget& budget, Findings& findings) override {
    while (!stack_.empty() && findings.wants_more()) {
      if (!budget.remains()) return false;
      budget.spend(node_cost_);
      ++findings.nodes;
      Candidates without = std::move(stack_.back());
      stack_.pop_back();
      const std::optional<int> cell = without.open_cell_with_fewest();
      if (!cell) {
        findings.add([&] { return to_text(without.solution()); });
        continue;
      }
      const Digits digit = lowest(without.at(*cell));
      Candidates with = without;
      if (without.eliminate(*cell, digit)) stack_.push_back(std::move(without));
      if (with.assign(*cell, digit)) stack_.push_back(std::move(with));
    }
    return true;
  }

 private:
  int node_cost_;
  std::vector<Candidates> stack_;
};

}  // namespace

JobPtr solve_norvig(const Grid& clues) { return std::make_unique<Search>(clues); }

}  // namespace puzzlewright::sudoku
