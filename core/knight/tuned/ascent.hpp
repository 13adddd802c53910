// The subgradient method: raises the prices of nodes that the tree uses too much and lowers the
// others', in the hope of lifting the bound above a given number of moves.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "knight/tuned/tree.hpp"

namespace puzzlewright::knight {

class Ascent {
 public:
  enum class State : std::uint8_t { climbing, above, stalled };

  // Its stride shortens after `patience` steps that gain nothing.
  Ascent(Network network, Prices prices, int moves, int patience);

  State step();

  [[nodiscard]] const Tree& tree() const { return tree_; }
  [[nodiscard]] const Prices& best_prices() const { return best_prices_; }

  // What the recent trees disagreed about most. Nothing if only one tree is possible.
  [[nodiscard]] std::optional<Decision> doubt() const;

 private:
  void tally();
  void move_prices(Cost bound);

  Tree tree_;
  Prices prices_;
  Prices best_prices_;
  std::vector<double> heading_;
  Cost goal_;
  Cost best_ = -Tree::impossible;
  double stride_ = 1;
  int patience_;
  int idle_ = 0;

  // Sums over the trees, in which later ones weigh more.
  std::vector<double> node_votes_;  // For a way, its uses; for a stop, being the end.
  std::vector<double> link_votes_;
  double weight_ = 0;
  double votes_ = 0;
};

}  // namespace puzzlewright::knight
