#include "blocks/tuned/gaps.hpp"

#include <bit>

namespace puzzlewright::blocks {
namespace {

bool same_shape(const Board& board, std::size_t i, std::size_t j) {
  if (i == board.target || j == board.target) return i == j;
  const Piece& a = board.pieces[i];
  const Piece& b = board.pieces[j];
  return a.height == b.height && a.width == b.width;
}

// The first piece of each shape. The target is a shape of its own.
std::vector<std::size_t> shapes_of(const Board& board) {
  std::vector<std::size_t> shapes;
  for (std::size_t i = 0; i < board.pieces.size(); ++i) {
    const auto alike = [&](std::size_t j) { return same_shape(board, i, j); };
    if (std::ranges::none_of(shapes, alike)) shapes.push_back(i);
  }
  return shapes;
}

unsigned index_of(const Board& board, Cell cell) {
  return row_of(cell) * board.width + column_of(cell);
}

Cell reflected(const Board& board, Cell cell, int width) {
  return cell_at(row_of(cell), board.width - width - column_of(cell));
}

bool is_symmetrical(const Board& board) {
  for (int row = 0; row < board.height; ++row) {
    for (Cell cell = cell_at(row, 0); board.contains(cell); ++cell) {
      if (board.walls[cell] != board.walls[reflected(board, cell, 1)]) return false;
    }
  }
  return board.goal() == reflected(board, board.goal(), board.pieces[board.target].width);
}

// A bit for each cell that the piece covers, or 0 if it is over an edge or a wall.
std::uint32_t cover(const Board& board, const Piece& piece) {
  std::uint32_t bits = 0;
  bool fits = true;
  piece.for_each_cell([&](Cell cell) {
    fits = fits && board.contains(cell) && !board.walls[cell];
    if (fits) bits |= 1U << index_of(board, cell);
  });
  return fits ? bits : 0;
}

std::uint32_t empty_cells(const Board& board) {
  std::uint32_t empty = 0;
  for (int row = 0; row < board.height; ++row) {
    for (Cell cell = cell_at(row, 0); board.contains(cell); ++cell) {
      empty |= cover(board, {.at = cell});
    }
  }
  for (const Piece& piece : board.pieces) empty ^= cover(board, piece);
  return empty;
}

}  // namespace

// Four gaps among 32 cells lie in 35,960 ways, which State::pattern can count.
bool Gaps::holds(const Board& board) {
  const int cells = board.height * board.width;
  return cells <= 32 && cells * std::bit_width(shapes_of(board).size()) <= 64 &&
         std::popcount(empty_cells(board)) <= most_gaps;
}

Gaps::Gaps(const Board& board)
    : goal_{0, 1},  // Which no state matches: the goal may be under a wall.
      symmetrical_(is_symmetrical(board)),
      may_turn_(board.metric == Metric::moves),
      may_go_on_(board.metric != Metric::steps) {
  const std::vector<std::size_t> shapes = shapes_of(board);
  for (std::size_t code = 1; const std::size_t shape : shapes) {
    const std::size_t first = spots_.size();
    add_spots(board, board.pieces[shape], code++, std::bit_width(shapes.size()));
    for (const Spot& spot : std::span(spots_).subspan(first)) {
      if (shape == board.target && spot.at == board.goal()) goal_ = spot.mark;
      for (std::size_t i = 0; i < board.pieces.size(); ++i) {
        if (board.pieces[i].at != spot.at || !same_shape(board, i, shape)) continue;
        start_.cells |= spot.mark.value;
        start_.mirrored |= spot.mirrored;
      }
    }
  }
  start_.pattern = pattern_of(empty_cells(board));
}

void Gaps::add_spots(const Board& board, Piece shape, std::uint64_t code, unsigned bits) {
  const std::size_t first = spots_.size();
  for (int row = 0; row < board.height; ++row) {
    for (shape.at = cell_at(row, 0); board.contains(shape.at); ++shape.at) {
      const std::uint32_t covers = cover(board, shape);
      if (covers == 0) continue;
      const Cell image = symmetrical_ ? reflected(board, shape.at, shape.width) : shape.at;
      const unsigned shift = bits * index_of(board, shape.at);
      spots_.push_back({.mark = {((1ULL << bits) - 1) << shift, code << shift},
                        .mirrored = code << (bits * index_of(board, image)),
                        .covers = covers,
                        .at = shape.at});
    }
  }
  const std::span<Spot> spots = std::span(spots_).subspan(first);
  for (Spot& spot : spots) {
    for (const Direction way : directions) {
      const auto next = std::ranges::find(spots, neighbour(spot.at, way), &Spot::at);
      const bool exists = next != spots.end();
      spot.next[std::to_underlying(way)] = exists ? static_cast<int>(&*next - spots_.data()) : -1;
      if (exists) spot.borders |= next->covers & ~spot.covers;
    }
  }
}

std::uint16_t Gaps::pattern_of(std::uint32_t empty) {
  const std::uint32_t hash = hash_with(0, empty);
  const auto matches = [&](std::uint32_t i) { return patterns_[i].empty == empty; };
  if (const std::optional<std::uint32_t> known = pattern_index_.find(hash, matches)) return *known;
  patterns_.push_back({empty});
  return pattern_index_.add(hash);
}

void Gaps::list_moves(std::uint16_t pattern) {
  const std::uint32_t empty = patterns_[pattern].empty;
  listing_.clear();
  for (const Spot& spot : spots_) {
    if ((spot.covers & empty) == 0 && (spot.borders & empty) != 0) list_moves_from(spot, empty);
  }
  patterns_[pattern] = {empty, true, listing_};
  picked_.resize(std::max(picked_.size(), listing_.size() + 1));
}

void Gaps::list_moves_from(const Spot& from, std::uint32_t empty) {
  struct Visit {
    const Spot* spot;
    std::size_t way;
  };
  const std::uint32_t room = empty | from.covers;
  std::array<Visit, 32> visits;
  visits[0] = {&from, 0};
  std::uint64_t seen = from.mark.value;
  for (std::size_t i = 0, count = 1; i < (may_go_on_ ? count : 1); ++i) {
    for (std::size_t way = 0; way < directions.size(); ++way) {
      const int next = visits[i].spot->next[way];
      if (next < 0 || (i > 0 && !may_turn_ && way != visits[i].way)) continue;
      const Spot& to = spots_[next];
      if ((to.covers & ~room) != 0 || (seen & to.mark.value) != 0) continue;
      seen |= to.mark.value;
      visits[count++] = {&to, way};
      listing_.push_back({from.mark, from.mark.value ^ to.mark.value, from.mirrored ^ to.mirrored,
                          pattern_of(room ^ to.covers), Hop{from.at, to.at}});
    }
  }
}

}  // namespace puzzlewright::blocks
