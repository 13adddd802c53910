#include "blocks/tuned/blockers.hpp"
#include "blocks/tuned/lanes.hpp"
#include "blocks/tuned/terrain.hpp"

namespace puzzlewright::blocks {
namespace {

class RushHour final : public Terrain {
 public:
  explicit RushHour(const Board& board) : lanes_(board), blockers_(board) {}

  [[nodiscard]] State start() const override { return lanes_.start(); }
  [[nodiscard]] std::size_t most_successors() const override { return lanes_.most_successors(); }
  [[nodiscard]] bool is_goal(const State& state) const override { return lanes_.is_goal(state); }
  [[nodiscard]] Hop hop(const State& state) const override { return lanes_.hop(state); }

  State* expand(const State& state, State* out) override {
    State seen = state;
    if (!shortcuts_) seen.moved = 0;
    return lanes_.expand(seen, out);
  }
  void allow_shortcuts(bool allowed) override { shortcuts_ = allowed; }

  bool may_finish_within(const State& state, int cost) override {
    return blockers_.may_finish_within(state.places, cost);
  }
  int estimate(const State& state) override { return blockers_.estimate(state.places); }
  [[nodiscard]] Spend effort() const override { return {1 + blockers_.effort() / 8}; }

 private:
  Lanes<State> lanes_;
  Blockers blockers_;
  bool shortcuts_ = true;
};

}  // namespace

std::unique_ptr<Terrain> rush_hour_terrain(const Board& board) {
  return std::make_unique<RushHour>(board);
}

}  // namespace puzzlewright::blocks
