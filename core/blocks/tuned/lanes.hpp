// Rush Hour moves, from bitboards. A state is each car's offset along its lane: three bits a car in
// one word where that fits, or else a byte a car. What is taken is a 16-bit word for every row and
// for every column, in three vectors, so that placing a car is three ORs:
//
//   bit       0  1  2  3  4  5  6  7
//   row 2     #  .  A  A  .  .  B  #      A is at offset 1, and may go to 0, 2 or 3:
//   offset       0  1  2  3  4  5         one count of leading zeros and one of trailing zeros
//
// Two moves that cover no cell in common can be made in either order, and only the order with the
// lower-numbered car first is tried. No position is lost or found late: breadth-first search comes
// to each by the alphabetically first of its shortest routes, and that has no such pair reversed.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "blocks/position.hpp"
#include "blocks/search.hpp"
#include "blocks/tuned/cars.hpp"
#include "common/simd.hpp"

namespace puzzlewright::blocks {

struct NarrowState {
  std::uint64_t offsets = 1ULL << 63U;
  std::uint32_t parent = 0;
  std::uint8_t moved = 0;  // The car that moved last, counting from 1,
  std::uint8_t from = 0;   // and where from.

  static bool holds(const Board& board) {
    return board.pieces.size() <= 21 && board.height <= 9 && board.width <= 9;
  }
  [[nodiscard]] std::uint64_t key() const { return offsets; }
  [[nodiscard]] unsigned get(std::size_t car) const { return offsets >> (3 * car) & 7U; }
  void change(std::size_t car, unsigned before, unsigned after) {
    offsets ^= std::uint64_t{before ^ after} << (3 * car);
  }
};

struct Taken {
  std::array<simd::Words, 3> vectors{};

  [[nodiscard]] unsigned in(int lane) const {
    std::uint16_t bits = 0;
    __builtin_memcpy(&bits, reinterpret_cast<const char*>(&vectors) + 2 * lane, 2);
    return bits;
  }
  void set(int lane, int offset) {
    vectors[lane / 8][lane % 8 / 2] |= 1U << (lane % 2 * 16 + offset + 1);
  }
  void cover(int lane, int offset) {
    set(lane, offset);
    set(lane_across(lane, offset), offset_across(lane));
  }
  void operator|=(const Taken& other) {
    vectors[0] |= other.vectors[0];
    vectors[1] |= other.vectors[1];
    vectors[2] |= other.vectors[2];
  }
};

template <class PackedState>
class Lanes {
 public:
  using State = PackedState;

  explicit Lanes(const Board& board)
      : cars_(cars_of(board)),
        footprints_(cars_.size() * longest_side),
        target_(board.target),
        goal_(goal_offset(board)),
        by_steps_(board.metric == Metric::steps) {
    for (int lane = 0; lane < lane_count; ++lane) {
      fixed_.set(lane, -1);
      fixed_.set(lane, lane < longest_side ? board.width : board.height);
    }
    for (int row = 0; row < board.height; ++row) {
      for (int column = 0; column < board.width; ++column) {
        if (board.walls[cell_at(row, column)]) fixed_.cover(row, column);
      }
    }
    for (std::size_t i = 0; i < cars_.size(); ++i) {
      const Car& car = cars_[i];
      for (int at = car.least; at <= car.most; ++at) {
        for (int k = 0; k < car.length; ++k)
          footprints_[i * longest_side + at].cover(car.lane, at + k);
      }
    }
  }

  [[nodiscard]] State start() const {
    State state;
    for (std::size_t i = 0; i < cars_.size(); ++i) state.change(i, 0, cars_[i].start);
    return state;
  }

  [[nodiscard]] std::size_t most_successors() const { return cars_.size() * longest_side; }
  [[nodiscard]] bool is_goal(const State& state) const { return state.get(target_) == goal_; }
  [[nodiscard]] Cell cell_of(const State& state, std::size_t car) const {
    return cell_in(cars_[car].lane, state.get(car));
  }
  [[nodiscard]] Hop hop(const State& state) const {
    return {cell_in(cars_[state.moved - 1].lane, state.from), cell_of(state, state.moved - 1)};
  }

  [[gnu::flatten]] State* expand(const State& state, State* out) const {
    const std::size_t count = cars_.size();
    Taken taken = fixed_;
    for (std::size_t i = 0; i < count; ++i) taken |= footprint(i, state.get(i));

    std::array<Choice, most_pieces> choices;
    Choice* end = choices.data();
    const auto note = [&](std::size_t car, unsigned offsets) {
      *end = {static_cast<std::uint16_t>(car), static_cast<std::uint16_t>(offsets)};
      end += offsets != 0 ? 1 : 0;
    };
    if (state.moved > 0) {
      const std::size_t last = state.moved - 1;
      const unsigned to = state.get(last);
      Taken crossed = taken;
      for (unsigned at = std::min<unsigned>(state.from, to);
           at <= std::max<unsigned>(state.from, to); ++at) {
        crossed |= footprint(last, at);
      }
      for (std::size_t i = 0; i < last; ++i) {
        note(i, reach(state, i, taken) & ~reach(state, i, crossed));
      }
      if (by_steps_) note(last, reach(state, last, taken) & ~(1U << state.from));
    }
    for (std::size_t i = state.moved; i < count; ++i) note(i, reach(state, i, taken));

    for (const auto [car, offsets] : std::span(choices.data(), end)) {
      const unsigned from = state.get(car);
      for (unsigned left = offsets; left != 0; left &= left - 1, ++out) {
        *out = state;
        out->change(car, from, std::countr_zero(left));
        out->moved = car + 1;
        out->from = from;
      }
    }
    return out;
  }

 private:
  struct Choice {
    std::uint16_t car;
    std::uint16_t offsets;
  };

  [[nodiscard]] const Taken& footprint(std::size_t car, unsigned at) const {
    return footprints_[car * longest_side + at];
  }

  // A bit for each offset that the car can move to.
  [[nodiscard]] unsigned reach(const State& state, std::size_t car, const Taken& taken) const {
    const unsigned here = 1U << state.get(car);
    const unsigned line = taken.in(cars_[car].lane);
    const unsigned lowest = 0x80000000U >> std::countl_zero(line & (2 * here - 1));
    const unsigned ahead = line >> cars_[car].length & -(2 * here);
    const unsigned offsets = (ahead & -ahead) - lowest - here;
    return by_steps_ ? offsets & (here * 5 >> 1U) : offsets;
  }

  std::vector<Car> cars_;
  std::vector<Taken> footprints_;
  Taken fixed_;
  std::size_t target_;
  unsigned goal_;
  bool by_steps_;
};

}  // namespace puzzlewright::blocks
