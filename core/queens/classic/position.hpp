// A puzzle with a player's queens added.
#pragma once

#include <algorithm>
#include <optional>

#include "queens/classic/puzzle.hpp"

namespace puzzlewright::queens::classic {

struct Position {
  Squares queens;              // The placed ones, then the player's in the order played.
  std::optional<Error> fault;  // Why the attempt could not be read, in which case it adds none.

  Position(const Puzzle& puzzle, const Settings& settings) : queens(puzzle.placed) {
    const Result<Squares> played = read_attempt(settings.text("attempt"), puzzle.size);
    if (!played) {
      fault = played.error();
      return;
    }
    for (const Square queen : *played) {
      if (!std::ranges::binary_search(puzzle.placed, queen)) queens.push_back(queen);
    }
  }
};

}  // namespace puzzlewright::queens::classic
