#include "blocks/text/grid.hpp"

#include <algorithm>

namespace puzzlewright::blocks {
namespace {

char plain(char cell) {
  if (cell == '#') return 'x';
  return is_letter(cell) && cell != 'o' ? cell : '.';
}

std::span<const Word> without_figures(std::span<const Word> words) {
  const auto is_long = [](const Word& word) { return word.text.size() > longest_side; };
  if (std::ranges::none_of(words, is_long)) return words;
  const auto is_figure = [&](const Word& word) { return !is_long(word) && to_number(word.text); };
  while (is_figure(words.front())) words = words.subspan(1);
  while (is_figure(words.back())) words = words.first(words.size() - 1);
  return words;
}

// The shape of a board that is written unbroken: a square, or Klotski's five rows of four.
std::optional<Size> shape_of(int cells) {
  if (cells == 20) return Size{5, 4};
  for (int side = 4; side * side <= cells; ++side) {
    if (side * side == cells) return Size{side, side};
  }
  return std::nullopt;
}

Result<std::vector<Row>> fold(const Row& cells, std::optional<Size> size) {
  const int count = static_cast<int>(cells.size());
  if (!size || size->height * size->width != count) size = shape_of(count);
  if (!size) return fail(cells.back().place, "cell-count", count);
  std::vector<Row> rows(size->height);
  for (int i = 0; i < count; ++i) rows[i / size->width].push_back(cells[i]);
  return rows;
}

// The row at fault is the one that differs from most of the others.
std::optional<Error> find_ragged(const std::vector<Row>& rows) {
  const auto peers = [&](const Row& row) {
    return std::ranges::count(rows, row.size(), &Row::size);
  };
  const std::size_t width = std::ranges::max_element(rows, {}, peers)->size();
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i].size() == width) continue;
    return error_at(rows[i].back().place, "row-length", i + 1, rows[i].size(), width);
  }
  return std::nullopt;
}

// The rectangle that this letter's first row and column span.
Piece measure(const std::vector<Row>& rows, int top, int left) {
  Piece piece{rows[top][left].letter, cell_at(top, left)};
  const auto goes_on = [&](int row, int column) {
    return row < std::ssize(rows) && column < std::ssize(rows[row]) &&
           rows[row][column].letter == piece.name;
  };
  while (goes_on(top, left + piece.width)) ++piece.width;
  while (goes_on(top + piece.height, left)) ++piece.height;
  return piece;
}

}  // namespace

Result<std::vector<Row>> read_rows(Lines lines) {
  std::vector<Row> rows;
  for (const Line& line : lines) {
    rows.emplace_back();
    for (const Word& word : without_figures(line)) {
      for (std::size_t i = 0; i < word.text.size(); ++i) {
        if (word.text[i] == '/') {
          rows.emplace_back();
        } else if (is_cell(word.text[i])) {
          rows.back().push_back({plain(word.text[i]), word.place(i)});
        } else {
          return word.at(i).unexpected();
        }
      }
    }
  }
  std::erase_if(rows, [](const Row& row) { return row.empty(); });
  if (rows.empty()) return fail(std::nullopt, "empty");
  return rows;
}

Result<Draft> draw(const std::vector<Row>& rows) {
  Draft draft{.start = rows.front().front().place};
  Board& board = draft.board;
  board.height = static_cast<int>(rows.size());
  board.width = static_cast<int>(rows.front().size());
  if (board.height <= longest_side) {
    if (const std::optional<Error> ragged = find_ragged(rows)) return std::unexpected(*ragged);
  }
  if (!Size{board.height, board.width}.is_allowed()) {
    return fail(draft.start, "board-size", board.height, board.width, longest_side);
  }

  std::array<char, cell_count> owners{};
  for (int row = 0; row < board.height; ++row) {
    for (int column = 0; column < board.width; ++column) {
      const auto [letter, place] = rows[row][column];
      const Cell cell = cell_at(row, column);
      if (owners[cell] == letter) continue;
      if (owners[cell] != 0) return fail(place, "bent-piece", std::string{owners[cell]});
      board.walls[cell] = letter == 'x';
      if (letter == '.' || letter == 'x') continue;
      if (board.find(letter)) return fail(place, "bent-piece", std::string{letter});
      draft.places[cell] = place;
      board.pieces.push_back(measure(rows, row, column));
      board.pieces.back().for_each_cell([&](Cell covered) { owners[covered] = letter; });
    }
  }
  return draft;
}

Result<Draft> read_grid(Lines lines, std::optional<Size> size) {
  Result<std::vector<Row>> rows = read_rows(lines);
  if (rows && rows->size() == 1) rows = fold(rows->front(), size);
  return rows.and_then(draw);
}

}  // namespace puzzlewright::blocks
