// A lower bound for Rush Hour, from asking who must get out of whose way.
//
// The target must cover its lane up to the exit, so each car there must first leave, one way or the
// other; to do so it must cover other cells, whose cars must first leave, and so on. The demands
// form a tree, kept as a list in which each points to the one that caused it:
//
//   . . B . C C       A → 4  ┬─ B off row 2 ── down to 3 ── E off column 2 ── right to 3
//   . . B . . D              └─ D off row 2 ── down to 3 ── ...
//   A A B . . D
//
// A real route meets every demand somehow, and meets each before the one that caused it. So the
// cheapest way of choosing directions, with no demand waiting on itself, costs no more than the
// route. A car pays one move for each direction that it goes in, and one more each time that it has
// to stop part way for the sake of a car that it is waiting for.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "blocks/position.hpp"
#include "blocks/tuned/cars.hpp"
#include "blocks/tuned/terrain.hpp"

namespace puzzlewright::blocks {

class Blockers {
 public:
  explicit Blockers(const Board& board);

  // False only if every route from these offsets is longer.
  bool may_finish_within(const Position& offsets, int cost);

  // The cheapest choice found with a little effort, or `hopeless`. Not a bound, but a good guide.
  int estimate(const Position& offsets);

  // How many choices the last of those calls tried.
  [[nodiscard]] int effort() const { return effort_; }

 private:
  static constexpr std::uint8_t nobody = 0xFF;

  // A car going one way: twice its number, plus 1 if towards greater offsets.
  using Heading = int;

  // `asker` cannot go `distance` cells until `car` has gone back or forward as far as `needs` says.
  struct Demand {
    int car;
    std::array<int, 2> needs;
    Heading asker;
    int distance;
    int cause;
  };

  struct Plan {
    int distance = 0;
    int moves = 0;
  };

  void search(const Position& offsets, int below, int enough, int most_effort);
  void meet(int next, int end, int cost);
  [[nodiscard]] int moves_needed(Heading heading, int distance, int cause) const;
  [[nodiscard]] int price(Heading heading, Plan plan) const;
  int clear_the_way(Heading heading, int from, int to, int cause, int end);

  std::vector<Car> cars_;
  int target_;
  int goal_;
  bool by_steps_;

  Position offsets_{};
  std::array<std::uint8_t, cell_count> owners_{};
  std::array<int, 2 * most_pieces> room_{};
  std::array<Plan, 2 * most_pieces> plans_{};
  std::vector<Demand> demands_;
  int best_ = 0;
  int enough_ = 0;
  int effort_ = 0;
  int most_effort_ = 0;
};

}  // namespace puzzlewright::blocks
