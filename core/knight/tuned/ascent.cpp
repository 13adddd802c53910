#include "knight/tuned/ascent.hpp"

#include <algorithm>
#include <cmath>

namespace puzzlewright::knight {

Ascent::Ascent(Network network, Prices prices, int moves, int patience)
    : tree_(std::move(network)),
      prices_(std::move(prices)),
      heading_(tree_.network().nodes()),
      goal_(moves * one_move),
      patience_(patience),
      node_votes_(heading_.size()),
      link_votes_(tree_.network().links.size()) {
  prices_.resize(heading_.size());
  best_prices_ = prices_;
}

Ascent::State Ascent::step() {
  const Cost bound = tree_.grow(prices_);
  if (bound > best_) {
    idle_ = bound > best_ + (one_move / 256) ? 0 : idle_;
    best_ = bound;
    best_prices_ = prices_;
  }
  if (bound > goal_) return State::above;
  tally();
  if (++idle_ > patience_) {
    idle_ = 0;
    stride_ /= 2;
    if (stride_ < 0.1) return State::stalled;
  }
  move_prices(bound);
  return State::climbing;
}

void Ascent::tally() {
  votes_ += ++weight_;
  for (Node way = 0; way < tree_.network().start; ++way)
    node_votes_[way] += weight_ * tree_.uses(way);
  node_votes_[tree_.end()] += weight_;
  for (const std::uint32_t index : tree_.chosen()) link_votes_[index] += weight_;
}

// Polyak's step, along a heading that remembers earlier ones and so zigzags less.
void Ascent::move_prices(Cost bound) {
  const Network& network = tree_.network();
  double norm = 0;
  for (Node node = 0; node < network.nodes(); ++node) {
    double& heading = heading_[node];
    heading = (0.7 * heading) + tree_.excess(node);
    if (!network.is_stop(node) && prices_[node] == 0) heading = std::max(heading, 0.0);
    norm += heading * heading;
  }
  const Cost shortfall = goal_ + (one_move / 2) - bound;
  const double length = stride_ * static_cast<double>(shortfall) / std::max(norm, 1.0);
  constexpr Cost dearest = 4096 * one_move;  // Keeps every sum far from overflow.
  for (Node node = 0; node < network.nodes(); ++node) {
    const Cost price = prices_[node] + static_cast<Cost>(length * heading_[node]);
    prices_[node] = std::clamp(price, network.is_stop(node) ? -dearest : 0, dearest);
  }
}

std::optional<Decision> Ascent::doubt() const {
  using enum Decision::Kind;
  const Network& network = tree_.network();
  std::optional<Decision> choice;
  double most = -1;
  const auto consider = [&](Decision::Kind kind, Link link, double votes, double importance) {
    const double share = votes / votes_;
    const double doubt = importance * std::abs(share - std::round(share));
    if (votes == 0 || doubt <= most) return;
    most = doubt;
    choice = {kind, link, share >= 0.5};
  };
  for (Node way = 0; way < network.start; ++way) consider(pass, {way}, node_votes_[way], 2);
  if (network.ends.size() > 1) {
    for (const Node stop : network.ends) consider(end, {stop}, node_votes_[stop], 2);
  }
  for (std::size_t i = 0; i < network.links.size(); ++i) {
    if (network.is_stop(network.links[i].a)) consider(join, network.links[i], link_votes_[i], 1);
  }
  return choice;
}

}  // namespace puzzlewright::knight
