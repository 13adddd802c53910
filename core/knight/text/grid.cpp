#include "knight/text/grid.hpp"

#include <algorithm>
#include <utility>

namespace puzzlewright::knight {
namespace {

bool is_cell(char c) { return std::string_view("nx*.").contains(c); }

// All but the ranks' labels.
std::string cells_of(const Line& line) {
  std::string cells;
  for (const Word& word : line) {
    if (!to_number(word.text)) cells += word.text;
  }
  return cells;
}

bool is_file_labels(const Line& line) {
  const std::string letters = cells_of(line);
  return !letters.empty() && std::string_view("abcdefghijklmnopqrstuvwxyz").starts_with(letters);
}

// False for a second knight.
bool put(char cell, Square square, Hunt& hunt, bool& has_knight) {
  hunt.treasures[square] = cell == 'x';
  if (cell != 'n') return true;
  hunt.start = square;
  return !std::exchange(has_knight, true);
}

Result<void> read_rank(const Line& line, int rank, Hunt& hunt, bool& has_knight) {
  const int size = hunt.board.size;
  int file = 0;
  for (const Word& word : line) {
    const std::optional<int> label = to_number(word.text);
    if (label && (&word == &line.front() || &word == &line.back())) {
      if (*label != rank + 1) return fail(word.place(), "rank-label", word.typed(), rank + 1);
      continue;
    }
    for (std::size_t i = 0; i < word.text.size(); ++i, ++file) {
      if (!is_cell(word.text[i])) return word.at(i).unexpected();
      if (file < size && !put(word.text[i], hunt.board.at(file, rank), hunt, has_knight)) {
        return fail(word.place(i), "second-knight");
      }
    }
  }
  if (file != size) return fail(line[0].place(), "row-length", file, size);
  return {};
}

}  // namespace

bool is_grid_line(const Line& line) {
  if (std::ranges::any_of(line, is_square)) return false;
  const std::string cells = cells_of(line);
  return is_file_labels(line) || 2 * std::ranges::count_if(cells, is_cell) > std::ssize(cells);
}

Result<Hunt> read_grid(const std::vector<Line>& lines) {
  const Place top = lines[0][0].place();
  const auto size =
      static_cast<int>(std::ssize(lines) - std::ranges::count_if(lines, is_file_labels));
  if (size < 1 || size > largest_size) return fail(top, "board-size", size, largest_size);

  Hunt hunt{.board = {size}};
  bool has_knight = false;
  int rank = size;
  for (const Line& line : lines) {
    if (!is_file_labels(line)) {
      const Result<void> read = read_rank(line, --rank, hunt, has_knight);
      if (!read) return std::unexpected(read.error());
    } else if (const auto files = std::ssize(cells_of(line)); files != size) {
      return fail(line[0].place(), "file-labels", files, size);
    }
  }
  if (!has_knight) return fail(top, "no-knight");
  return hunt;
}

}  // namespace puzzlewright::knight
