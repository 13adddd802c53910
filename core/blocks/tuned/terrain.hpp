// A board of any size as a Space for Sweep, with the guesses and bounds that a large one needs.
#pragma once

#include <cstdint>
#include <memory>

#include "blocks/position.hpp"
#include "blocks/search.hpp"

namespace puzzlewright::blocks {

// A byte for each piece, and two for the last move. Each terrain has its own use for them.
struct WideState {
  Position places{};
  std::uint8_t moved = 0;
  std::uint8_t from = 0;
  std::uint32_t parent = 0;

  [[nodiscard]] const Position& key() const { return places; }
  [[nodiscard]] unsigned get(std::size_t piece) const { return places[piece]; }
  void change(std::size_t piece, unsigned /*before*/, unsigned after) { places[piece] = after; }
};

// An estimate or a bound that means there is no way out.
constexpr int hopeless = 1'000'000;

class Terrain {
 public:
  using State = WideState;

  virtual ~Terrain() = default;

  [[nodiscard]] virtual State start() const = 0;
  [[nodiscard]] virtual std::size_t most_successors() const = 0;
  [[nodiscard]] virtual bool is_goal(const State& state) const = 0;
  [[nodiscard]] virtual Hop hop(const State& state) const = 0;
  virtual State* expand(const State& state, State* out) = 0;

  // Whether `expand` may leave out a successor that a full search would come to another way.
  virtual void allow_shortcuts(bool /*allowed*/) {}

  // False only if every route from here is longer.
  virtual bool may_finish_within(const State& state, int cost) = 0;

  // Lower is more promising. It proves nothing.
  virtual int estimate(const State& state) = 0;

  // What the last of those two calls took, in units of budget.
  [[nodiscard]] virtual Spend effort() const = 0;
};

std::unique_ptr<Terrain> rush_hour_terrain(const Board& board);
std::unique_ptr<Terrain> klotski_terrain(const Board& board);

}  // namespace puzzlewright::blocks
