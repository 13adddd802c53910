// Klotski moves on a small, crowded board. A state is one word, with a few bits for each cell that
// hold the shape of the piece whose top left corner is there, so like pieces are merged for free:
//
//   B A A C      1 2 0 1
//   B A A C      0 0 0 0      The mirror image is kept beside it. If the walls and the goal are
//   D E E F  →   1 3 0 1      symmetrical, the lesser of the two is the key, and a position and its
//   D G H F      0 4 4 0      reflection are searched as one.
//   I . . J      4 0 0 4
//
// Where a piece can go depends only on its shape, its place and which cells are empty, and with few
// gaps there are few ways for them to lie. So each pattern of gaps gets a list, when first met, of
// every move that it could allow. Expanding a state is picking out those whose piece is there.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "blocks/search.hpp"
#include "common/hash_index.hpp"

namespace puzzlewright::blocks {

class Gaps {
 public:
  struct State {
    std::uint64_t cells = 0;
    std::uint64_t mirrored = 0;
    std::uint32_t parent = 0;
    std::uint16_t pattern = 0;
    Hop last{nowhere, nowhere};

    [[nodiscard]] std::uint64_t key() const { return std::min(cells, mirrored); }
  };

  static bool holds(const Board& board);

  explicit Gaps(const Board& board);

  [[nodiscard]] State start() const { return start_; }
  [[nodiscard]] std::size_t most_successors() const { return spots_.size() * most_gaps * 2; }
  [[nodiscard]] bool is_goal(const State& state) const { return goal_.is_in(state); }
  [[nodiscard]] static Hop hop(const State& state) { return state.last; }

  State* expand(const State& state, State* out) {
    if (!patterns_[state.pattern].listed) list_moves(state.pattern);
    const Pattern& pattern = patterns_[state.pattern];
    // A piece that may turn corners has no need of two moves running.
    const Cell resting = may_turn_ ? state.last.to : nowhere;
    const Candidate** end = picked_.data();
    for (const Candidate& move : pattern.moves) {
      *end = &move;
      end += static_cast<int>(move.piece.is_in(state)) & static_cast<int>(move.hop.from != resting);
    }
    for (const Candidate* move : std::span(picked_.data(), end)) {
      *out++ = {state.cells ^ move->change, state.mirrored ^ move->mirrored_change, state.parent,
                move->pattern, move->hop};
    }
    return out;
  }

 private:
  static constexpr Cell nowhere = 0xFF;
  static constexpr int most_gaps = 4;

  // One shape at one place, as it is written in a state.
  struct Mark {
    std::uint64_t field = 0;
    std::uint64_t value = 0;

    [[nodiscard]] bool is_in(const State& state) const { return (state.cells & field) == value; }
  };

  struct Spot {
    Mark mark;
    std::uint64_t mirrored = 0;
    std::uint32_t covers = 0;  // Like the next, a bit for each cell.
    std::uint32_t borders = 0;
    Cell at = 0;
    std::array<int, 4> next{};  // The spot one step in each direction, or -1.
  };

  struct Candidate {
    Mark piece;
    std::uint64_t change;
    std::uint64_t mirrored_change;
    std::uint16_t pattern;
    Hop hop;
  };

  struct Pattern {
    std::uint32_t empty = 0;
    bool listed = false;
    std::vector<Candidate> moves{};
  };

  void add_spots(const Board& board, Piece shape, std::uint64_t code, unsigned bits);
  std::uint16_t pattern_of(std::uint32_t empty);
  void list_moves(std::uint16_t pattern);
  void list_moves_from(const Spot& from, std::uint32_t empty);

  std::vector<Spot> spots_;
  std::vector<Pattern> patterns_;
  HashIndex pattern_index_;
  std::vector<Candidate> listing_;
  std::vector<const Candidate*> picked_;
  State start_;
  Mark goal_;
  bool symmetrical_;
  bool may_turn_;
  bool may_go_on_;
};

}  // namespace puzzlewright::blocks
