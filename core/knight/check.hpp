// The rules, stated without the searches' table of moves.
#pragma once

#include <optional>
#include <string_view>

#include "common/kind.hpp"
#include "knight/board.hpp"

namespace puzzlewright::knight {

// An attempt, played up to its first fault.
struct Game {
  Hunt rest;  // What remains to be done, from where the knight now stands.
  int moves = 0;
  std::optional<Verdict> fault{};

  [[nodiscard]] bool allows(Square to) const;
};

Game replay(const Hunt& hunt, std::string_view attempt);

Verdict check(const Hunt& hunt, std::string_view attempt);

}  // namespace puzzlewright::knight
