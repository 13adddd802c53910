#include "queens/classic/puzzle.hpp"

namespace puzzlewright::queens::classic {

std::string format(const Puzzle& puzzle) {
  std::string text = std::to_string(puzzle.size);
  for (const Square queen : puzzle.placed) text += ' ' + name_of(queen);
  return text;
}

}  // namespace puzzlewright::queens::classic
