// Held and Karp's bound. A route is a tree that spans the stops, so it is no shorter than the
// cheapest such tree. That stays true if each stop charges a price for every leg that meets it and
// refunds what a route would pay, and if each way that may be used only once does likewise. Good
// prices push the tree towards being a route.
//
// The tree is found on the board itself, as Mehlhorn does, so that it costs no more for many stops
// than for few. Each way belongs to the stop that reaches it most cheaply:
//
//   A ── a ── a ══ b ── B        A link between two territories stands for the leg from A to B.
//
// Invariant: all sums are of integers, so whatever the prices, the bound is a proof.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "knight/tuned/network.hpp"

namespace puzzlewright::knight {

using Cost = std::int64_t;
using Prices = std::vector<Cost>;  // For each node. A way's is never negative.
constexpr Cost one_move = 1 << 14;

class Tree {
 public:
  static constexpr Cost impossible = std::numeric_limits<Cost>::max();

  explicit Tree(Network network) : network_(std::move(network)) {}

  // Finds the cheapest tree, and returns the bound. The rest describes that tree.
  Cost grow(const Prices& prices);

  [[nodiscard]] const Network& network() const { return network_; }
  [[nodiscard]] Node end() const { return end_; }
  // Indices into the network's links: one for each leg but those that are joined.
  [[nodiscard]] const std::vector<std::uint32_t>& chosen() const { return chosen_; }
  // How many legs meet a stop or pass through a way.
  [[nodiscard]] int uses(Node node) const { return uses_[node]; }
  // How many more that is than a route allows.
  [[nodiscard]] int excess(Node node) const;

  // Nothing unless the tree is a legal route.
  [[nodiscard]] std::optional<Route> route() const;

 private:
  struct Reach {
    Cost cost;
    Node owner;
    Node from;
  };

  void claim_ways(const Prices& prices);
  void connect();
  Node group(Node node);
  bool take(Link link);
  [[nodiscard]] Cost cost(Link link) const {
    return reach_[link.a].cost + one_move + reach_[link.b].cost;
  }

  Network network_;
  std::vector<Reach> reach_;
  std::vector<Node> groups_;
  std::vector<int> uses_;
  std::vector<std::uint32_t> chosen_;
  std::vector<std::uint32_t> crossing_;
  std::vector<Cost> cheapest_;
  Cost total_ = 0;
  Node end_ = 0;
};

}  // namespace puzzlewright::knight
