// Klotski on a board too large or too empty for Gaps. A state holds each piece's cell, and the last
// move went from the cell `from` to the cell `moved`.
#include <algorithm>
#include <cstdlib>

#include "blocks/floor.hpp"
#include "blocks/tuned/terrain.hpp"

namespace puzzlewright::blocks {
namespace {

int distance(Cell a, Cell b) {
  return std::abs(row_of(a) - row_of(b)) + std::abs(column_of(a) - column_of(b));
}

class Klotski final : public Terrain {
 public:
  explicit Klotski(const Board& board)
      : board_(board),
        start_{position_of(board)},
        goal_(board.goal()),
        twins_(board),
        empty_floor_(board) {
    twins_.sort(start_.places);
    // How far the target would have to go from each cell, were there only walls.
    journeys_.fill(hopeless);
    Piece target = board.pieces[board.target];
    target.at = goal_;
    Floor floor = empty_floor_;
    if (!floor.fits(target, goal_)) return;
    journeys_[goal_] = 0;
    for (const Cell cell : floor.destinations(target, Metric::moves)) {
      journeys_[cell] = static_cast<int>(floor.move_to(target, cell).path.size());
    }
  }

  [[nodiscard]] State start() const override { return start_; }
  [[nodiscard]] std::size_t most_successors() const override {
    return board_.pieces.size() * board_.height * board_.width;
  }
  [[nodiscard]] bool is_goal(const State& state) const override {
    return state.places[board_.target] == goal_;
  }
  [[nodiscard]] Hop hop(const State& state) const override { return {state.from, state.moved}; }

  State* expand(const State& state, State* out) override {
    Floor floor = arrange(state);
    for (std::size_t i = 0; i < board_.pieces.size(); ++i) {
      for (const Cell to : floor.destinations(board_.pieces[i], board_.metric)) {
        *out = {state.places, to, state.places[i], state.parent};
        out->places[i] = to;
        twins_.sort(out++->places);
      }
    }
    return out;
  }

  bool may_finish_within(const State& state, int cost) override {
    return journeys_[state.places[board_.target]] != hopeless &&
           std::cmp_less_equal(least_cost(board_, state.places), cost);
  }

  // The target's journey counts most, and then how near the gaps are to its next step.
  int estimate(const State& state) override {
    const Floor floor = arrange(state);
    std::vector<Cell> gaps;
    for (int row = 0; row < board_.height; ++row) {
      for (Cell cell = cell_at(row, 0); board_.contains(cell); ++cell) {
        if (floor.fits({}, cell)) gaps.push_back(cell);
      }
    }
    const Piece& target = board_.pieces[board_.target];
    const int journey = journeys_[target.at];
    int least = hopeless;
    for (const Direction way : directions) {
      if (journeys_[neighbour(target.at, way)] >= journey) continue;
      least = std::min(least, fetching(target, way, gaps));
    }
    return std::min(journey * 4 * (target.height + target.width) + least, hopeless);
  }

  [[nodiscard]] Spend effort() const override { return {2}; }

 private:
  Floor arrange(const State& state) {
    Floor floor = empty_floor_;
    for (std::size_t i = 0; i < board_.pieces.size(); ++i) {
      board_.pieces[i].at = state.places[i];
      floor.put(board_.pieces[i]);
    }
    return floor;
  }

  // How far gaps must come, the nearest first, to clear the cells that this step would enter.
  static int fetching(const Piece& piece, Direction way, std::vector<Cell> gaps) {
    Piece edge = piece;
    edge.at = neighbour(piece.at, way);
    if (way == Direction::down) edge.at += cell_at(piece.height - 1, 0);
    if (way == Direction::right) edge.at += cell_at(0, piece.width - 1);
    (is_sideways(way) ? edge.width : edge.height) = 1;
    int total = 0;
    edge.for_each_cell([&](Cell cell) {
      if (gaps.empty()) return;
      const auto gap =
          std::ranges::min_element(gaps, {}, [&](Cell c) { return distance(c, cell); });
      total += distance(*gap, cell);
      gaps.erase(gap);
    });
    return total;
  }

  Board board_;  // Its pieces are wherever `arrange` last put them.
  State start_;
  Cell goal_;
  Twins twins_;
  Floor empty_floor_;
  std::array<int, cell_count> journeys_{};
};

}  // namespace

std::unique_ptr<Terrain> klotski_terrain(const Board& board) {
  return std::make_unique<Klotski>(board);
}

}  // namespace puzzlewright::blocks
