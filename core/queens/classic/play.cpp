#include "queens/classic/board.hpp"
#include "queens/classic/position.hpp"

namespace puzzlewright::queens::classic {
namespace {

constexpr int largest_shaded = 32;

Squares empty_under_attack(int size, const Squares& queens) {
  if (size > largest_shaded) return {};
  const Board board(size, queens);
  Squares attacked;
  for (int rank = 0; rank < size; ++rank) {
    for (int file = 0; file < size; ++file) {
      const Square square{file, rank};
      if (!board.is_safe(square) && std::ranges::count(queens, square) == 0) {
        attacked.push_back(square);
      }
    }
  }
  return attacked;
}

}  // namespace

JobPtr play(const Puzzle& puzzle, const Settings& settings) {
  return reply([size = puzzle.size, position = Position(puzzle, settings)](Json& json) {
    json.field("rules", "classic").field("size", size).field("fault", position.fault);
    json.field("clashes", clashes(size, position.queens));
    json.field("attacked", empty_under_attack(size, position.queens));
  });
}

}  // namespace puzzlewright::queens::classic
