#include "queens/classic/board.hpp"

#include <utility>

namespace puzzlewright::queens::classic {

Board::Board(int size, const Squares& queens)
    : size_(size),
      files_(size, vacant),
      on_rank_(size),
      on_file_(size),
      on_rising_(2 * files_.size()),
      on_falling_(2 * files_.size()) {
  for (const Square queen : queens) put(queen);
}

std::vector<int> Board::zeros_of(const std::vector<int>& counts) {
  std::vector<int> lines;
  for (int line = 0; std::cmp_less(line, counts.size()); ++line) {
    if (counts[line] == 0) lines.push_back(line);
  }
  return lines;
}

Files files_in(std::string_view solution) {
  Files files;
  for (Scanner text(solution); !text.done(); text.accept(' ')) {
    files.push_back(read_number(text) - 1);
  }
  return files;
}

Squares clashes(int size, const Squares& queens) {
  const Board board(size, queens);
  Squares attacked;
  for (const Square queen : queens) {
    if (board.is_attacked(queen)) attacked.push_back(queen);
  }
  return attacked;
}

}  // namespace puzzlewright::queens::classic
