// Where the tuned solver guesses.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "common/simd.hpp"
#include "sudoku/tuned_board.hpp"

namespace puzzlewright::sudoku::tuned {

// Scores take a byte for each cell. The guard bits of stacks 0, 1 and 2 happen to lie in bytes 1, 2
// and 3 of a word, so those are the bytes used.
using Scores = std::array<std::array<simd::Bytes, 3>, 3>;

// 0xFF in the byte of each field that is empty, and in the unused bytes.
inline simd::Bytes where_empty(Plane plane) {
  return simd::equal(simd::as_bytes(guard_if_any(plane)), simd::Bytes{});
}

// For each cell, how many unsolved cells lie in its row, column or box.
inline Scores unsolved_around(const Board& board) {
  Trio in_row{};
  Trio in_column{};
  for_each_plane([&](unsigned row, unsigned column) {
    const Plane open = simd::as_words(~where_empty(without_lowest(board.planes[row][column])) & 1);
    in_row[row] += open;
    in_column[column] += open;
  });
  const Plane in_box = in_row[0] + in_row[1] + in_row[2];
  Scores scores;
  for_each_plane([&](unsigned row, unsigned column) {
    const Plane r = in_row[row];
    const Plane c = in_column[column];
    const Plane beside = (r >> 8U) + (r << 8U) + (r >> 16U) + (r << 16U);
    scores[row][column] = simd::as_bytes(in_box + beside + down_stack<1>(c) + down_stack<2>(c));
  });
  return scores;
}

// The first cell with the highest score, unless all scores are zero.
inline std::optional<Place> best(const Scores& scores) {
  simd::Bytes top{};
  for_each_plane([&](unsigned row, unsigned column) { top = simd::max(top, scores[row][column]); });
  if (!simd::any(simd::as_words(top))) return std::nullopt;
  const simd::Bytes highest = simd::greatest(top);
  const unsigned byte = std::countr_zero(simd::top_bits(simd::equal(top, highest)));
  unsigned planes = 0;
  for_each_plane([&](unsigned row, unsigned column) {
    const unsigned hits = simd::top_bits(simd::equal(scores[row][column], highest));
    planes |= (hits >> byte & 1U) << (3 * row + column);
  });
  const unsigned plane = std::countr_zero(planes);
  return Place{byte / 4, byte % 4 - 1, plane / 3, plane % 3};
}

// An unsolved cell with the fewest candidates, and of those the one with the most unsolved peers,
// as in semajyllek's FastBandSolver. None if the board is solved.
inline std::optional<Place> busiest_cell(const Board& board) {
  const Scores around = unsolved_around(board);
  Board rest = board;
  for_each_plane([&](unsigned row, unsigned column) {
    rest.planes[row][column] = without_lowest(rest.planes[row][column]);
  });
  for (int size = 2; size <= side; ++size) {
    Scores scores;
    Plane left{};
    for_each_plane([&](unsigned row, unsigned column) {
      Plane& cell = rest.planes[row][column];
      const Plane fewer = without_lowest(cell);
      scores[row][column] = around[row][column] & ~where_empty(cell) & where_empty(fewer);
      cell = fewer;
      left |= fewer;
    });
    if (const auto place = best(scores)) return place;
    if (!simd::any(left)) break;
  }
  return std::nullopt;
}

}  // namespace puzzlewright::sudoku::tuned
