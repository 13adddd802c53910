// A* (Hart, Nilsson and Raphael). Costs are small integers, so its queue is a list for each.
#include <cstdlib>

#include "blocks/textbook/graph.hpp"
#include "blocks/textbook/textbook.hpp"

namespace puzzlewright::blocks {
namespace {

// The target must travel, and every piece on the ground that it is sure to cover must move: in
// Rush Hour the lane ahead, in Klotski the goal itself. One move changes this by one at most.
std::size_t estimate(const Board& board, const Position& position) {
  const Cell at = position[board.target];
  const Cell goal = board.goal();
  if (at == goal) return 0;
  const int rows = std::abs(row_of(at) - row_of(goal));
  const int columns = std::abs(column_of(at) - column_of(goal));
  Piece ground = board.pieces[board.target];
  ground.at = goal;
  if (board.rules == Rules::rush_hour) {
    ground = {ground.name, std::min(at, goal), ground.height + rows, ground.width + columns};
  }
  const auto meet = [](int a, int a_size, int b, int b_size) {
    return a < b + b_size && b < a + a_size;
  };
  std::size_t cost = board.metric == Metric::steps ? rows + columns : 1;
  for (std::size_t i = 0; i < board.pieces.size(); ++i) {
    const Piece& piece = board.pieces[i];
    if (i != board.target &&
        meet(row_of(position[i]), piece.height, row_of(ground.at), ground.height) &&
        meet(column_of(position[i]), piece.width, column_of(ground.at), ground.width)) {
      ++cost;
    }
  }
  return cost;
}

class AStar final : public Search {
 public:
  using Search::Search;

 private:
  struct Entry {
    Node node;
    std::uint32_t depth;
  };

  void enqueue(Entry entry, const Position& position) {
    const std::size_t cost = entry.depth + estimate(board(), position);
    if (cost >= queue_.size()) queue_.resize(cost + 1);
    queue_[cost].push_back(entry);
    ++waiting_;
  }

  Task run() override {
    Graph graph(board());
    Paged<std::uint32_t> depths;
    enqueue({0, depths.push_back(0)}, graph[0]);
    // The queue grows as it is read.
    for (std::size_t cost = 0; cost < queue_.size(); ++cost) {  // NOLINT(modernize-loop-convert)
      for (std::size_t i = 0; i < queue_[cost].size(); ++i, --waiting_) {
        co_await Spend{};
        const auto [node, depth] = queue_[cost][i];
        if (depth > depths[node]) continue;
        if (graph.is_goal(node)) {
          co_await graph.report(*this, node);
          co_return proved_shortest();
        }
        co_await Spend{expand(graph, depths, node)};
        work().hold(graph.size(), waiting_ - 1);
      }
    }
  }

  // Returns how many successors there were.
  std::int64_t expand(Graph& graph, Paged<std::uint32_t>& depths, Node node) {
    const std::uint32_t depth = depths[node] + 1;
    const std::span<const Position> successors = graph.successors(node);
    for (const Position& next : successors) {
      const auto [reached, is_new] = graph.reach(next, node);
      if (is_new) depths.push_back(depth);
      if (!is_new && depths[reached] <= depth) continue;
      depths[reached] = depth;
      graph.set_parent(reached, node);
      enqueue({reached, depth}, next);
    }
    ++findings().nodes;
    work().generated += successors.size();
    return std::ssize(successors);
  }

  std::vector<Paged<Entry>> queue_;
  std::size_t waiting_ = 0;
};

}  // namespace

SearchPtr a_star(const Board& board) { return std::make_unique<AStar>(board); }

}  // namespace puzzlewright::blocks
