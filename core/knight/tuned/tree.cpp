#include "knight/tuned/tree.hpp"

#include <algorithm>

namespace puzzlewright::knight {
namespace {

constexpr Cost unreached = Cost{1} << 44;

}  // namespace

Cost Tree::grow(const Prices& prices) {
  if (network_.ends.empty()) return impossible;
  claim_ways(prices);
  connect();
  const std::size_t stops = network_.nodes() - network_.start;
  if (chosen_.size() + network_.joined.size() + 1 < stops) return impossible;

  end_ = *std::ranges::min_element(network_.ends, {}, [&](Node end) { return prices[end]; });
  Cost bound = total_ + prices[network_.start] + prices[end_];
  for (Node node = 0; node < network_.nodes(); ++node) {
    bound -= prices[node] * (network_.is_stop(node) ? 2 : 1);
  }
  return bound;
}

// Bellman and Ford's method, which needs few passes because legs are short.
void Tree::claim_ways(const Prices& prices) {
  reach_.resize(network_.nodes());
  for (Node node = 0; node < network_.nodes(); ++node) {
    reach_[node] = {network_.is_stop(node) ? prices[node] : unreached, node, node};
  }
  bool changed = true;
  const auto relax = [&](Node from, Node way) {
    const Cost cost = reach_[from].cost + one_move + prices[way];
    if (cost >= reach_[way].cost) return;
    reach_[way] = {cost, reach_[from].owner, from};
    changed = true;
  };
  while (std::exchange(changed, false)) {
    for (std::size_t i = network_.links.size(); i-- > 0;) {
      const auto [a, b] = network_.links[i];
      if (!network_.is_stop(a)) relax(b, a);
      if (!network_.is_stop(b)) relax(a, b);
    }
  }
}

// Borůvka's method: every group of stops takes the cheapest link out of it, until none is left.
void Tree::connect() {
  constexpr Cost places = 1 << 16;  // A link's index breaks ties, in the low bits of its cost.
  groups_.resize(network_.nodes());
  for (Node node = 0; node < network_.nodes(); ++node) groups_[node] = node;
  uses_.assign(network_.nodes(), 0);
  chosen_.clear();
  total_ = 0;
  for (const Link link : network_.joined) take(link);

  crossing_.resize(network_.links.size());
  for (std::uint32_t index = 0; index < crossing_.size(); ++index) crossing_[index] = index;
  while (!crossing_.empty()) {
    cheapest_.assign(network_.nodes(), impossible);
    std::size_t kept = 0;
    for (const std::uint32_t index : crossing_) {
      const Link link = network_.links[index];
      const Node a = group(link.a);
      const Node b = group(link.b);
      if (a == b || !network_.is_stop(a)) continue;
      const Cost key = (cost(link) * places) + index;
      cheapest_[a] = std::min(cheapest_[a], key);
      cheapest_[b] = std::min(cheapest_[b], key);
      crossing_[kept++] = index;
    }
    crossing_.resize(kept);
    for (const Cost key : std::span(cheapest_).subspan(network_.start)) {
      const auto index = static_cast<std::uint32_t>(key & (places - 1));
      if (key != impossible && take(network_.links[index])) chosen_.push_back(index);
    }
  }
}

Node Tree::group(Node node) {
  node = reach_[node].owner;
  while (groups_[node] != node) node = groups_[node] = groups_[groups_[node]];
  return node;
}

bool Tree::take(Link link) {
  const Node a = group(link.a);
  const Node b = group(link.b);
  if (a == b) return false;
  groups_[a] = b;
  total_ += cost(link);
  for (Node node : {link.a, link.b}) {
    for (; !network_.is_stop(node); node = reach_[node].from) ++uses_[node];
    ++uses_[node];
  }
  return true;
}

int Tree::excess(Node node) const {
  if (!network_.is_stop(node)) return network_.revisit ? 0 : uses_[node] - 1;
  return uses_[node] - (node == network_.start || node == end_ ? 1 : 2);
}

std::optional<Route> Tree::route() const {
  for (Node node = 0; node < network_.nodes(); ++node) {
    if (excess(node) > (node == end_ ? 1 : 0)) return std::nullopt;
  }
  std::vector<Link> legs = network_.joined;
  for (const std::uint32_t index : chosen_) legs.push_back(network_.links[index]);

  Route route = {network_.squares[network_.start]};
  for (Node here = network_.start; !legs.empty();) {
    const auto leg = std::ranges::find_if(legs, [&](Link link) {
      return reach_[link.a].owner == here || reach_[link.b].owner == here;
    });
    auto [out, in] = *leg;
    if (reach_[in].owner == here) std::swap(out, in);
    legs.erase(leg);
    const auto begun = std::ssize(route);
    for (; out != here; out = reach_[out].from) route.push_back(network_.squares[out]);
    std::reverse(route.begin() + begun, route.end());
    for (; !network_.is_stop(in); in = reach_[in].from) route.push_back(network_.squares[in]);
    route.push_back(network_.squares[in]);
    here = in;
  }
  return route;
}

}  // namespace puzzlewright::knight
