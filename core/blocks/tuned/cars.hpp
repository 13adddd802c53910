// A Rush Hour board as cars in lanes. A car never leaves its lane, so one number places it.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "blocks/board.hpp"

namespace puzzlewright::blocks {

// Lanes 0 to 11 are the rows, and 12 to 23 the columns.
constexpr int lane_count = 2 * longest_side;

// The same cell as the lane across it knows it: at an offset along one lane, that lane's number.
constexpr int lane_across(int lane, int offset) {
  return lane < longest_side ? longest_side + offset : offset;
}
constexpr int offset_across(int lane) { return lane % longest_side; }

constexpr Cell cell_in(int lane, int offset) {
  return lane < longest_side ? cell_at(lane, offset) : cell_at(offset, lane - longest_side);
}

struct Car {
  int lane;
  int length;
  int start;  // Like the next two, an offset of its top left cell along the lane.
  int least;  // What walls, edges and the other cars in its lane allow.
  int most;
};

// In the order of Board::pieces.
std::vector<Car> cars_of(const Board& board);

inline int goal_offset(const Board& board) {
  return is_sideways(board.exit) ? column_of(board.goal()) : row_of(board.goal());
}

}  // namespace puzzlewright::blocks
