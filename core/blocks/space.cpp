// Gathers every position that the start leads to, then spreads outward from the winning ones.
// Every move can be undone, so a distance from the goal is also a distance to it.
#include "blocks/check.hpp"
#include "blocks/questions.hpp"
#include "blocks/textbook/graph.hpp"

namespace puzzlewright::blocks {
namespace {

// Above any 4×5 Klotski and nearly every 6×6 Rush Hour.
constexpr std::size_t most_positions = 150'000;

// A roomy board has so many moves a position that it would take seconds to reach that cap.
constexpr std::size_t most_moves = 2'500'000;

class Census final : public TaskJob {
 public:
  Census(const Board& start, const Board& now) : graph_(start), player_(position_of(now)) {}

  void describe(Json& json) const override {
    if (too_large_) json.field("tooLarge", true).field("cap", most_positions);
    if (!measured_) return;
    json.field("levels", levels_).field("distance", distance_).field("reachable", graph_.size());
  }

 private:
  Task run() override {
    co_await gather();
    if (!too_large_) co_await measure();
  }

  Task gather() {
    for (Node node = 0; node < graph_.size() && !too_large_; ++node) {
      first_link_.push_back(links_.size());
      for (const Position& next : graph_.successors(node)) {
        links_.push_back(graph_.reach(next, node).node);
        co_await Spend{};
      }
      ++findings().nodes;
      too_large_ = graph_.size() > most_positions || links_.size() > most_moves;
    }
    first_link_.push_back(links_.size());
  }

  Task measure() {
    const Node player = graph_.reach(player_, 0).node;
    std::vector<bool> seen(graph_.size());
    std::vector<Node> next;
    const auto visit = [&](Node node) {
      if (seen[node]) return;
      seen[node] = true;
      next.push_back(node);
      if (node == player) distance_ = levels_.size();
    };
    for (Node node = 0; node < graph_.size(); ++node) {
      if (graph_.is_goal(node)) visit(node);
    }
    while (!next.empty()) {
      const std::vector<Node> level = std::exchange(next, {});
      levels_.push_back(level.size());
      for (const Node node : level) {
        for (std::size_t i = first_link_[node]; i < first_link_[node + 1]; ++i) visit(links_[i]);
        co_await Spend{};
      }
    }
    measured_ = true;
  }

  Graph graph_;
  Position player_;
  Paged<Node> links_;  // Each node's neighbours, one node after another.
  Paged<std::size_t> first_link_;
  std::vector<std::size_t> levels_;
  std::optional<std::size_t> distance_;
  bool too_large_ = false;
  bool measured_ = false;
};

}  // namespace

JobPtr space(const Board& start, const Settings& settings) {
  return std::make_unique<Census>(start, replay(start, settings.text("attempt")).board);
}

}  // namespace puzzlewright::blocks
