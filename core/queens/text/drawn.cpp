#include "queens/text/drawn.hpp"

#include <algorithm>
#include <vector>

namespace puzzlewright::queens {
namespace {

bool is_drawn_queen(char32_t c) { return is_one_of(c, U"Qq♕♛"); }
bool is_drawn_empty(char32_t c) { return is_one_of(c, U".·_"); }
bool ends_drawn_row(char32_t c) { return c == '\n' || c == '/' || c == Scanner::end; }
bool is_padding(char32_t c) { return !ends_drawn_row(c) && (is_separator(c) || c == '|'); }

struct DrawnRow {
  Place place;
  int label = 0;  // The rank written beside it, if any.
  int squares = 0;
  std::vector<int> queens{};
};

// Passes over the margin, and over `a b c d` if that is all that the row holds.
void skip_to_rank(Scanner& text) {
  text.skip(is_padding);
  Scanner ahead = text;
  for (char32_t label = 'A'; to_upper(ahead.peek()) == label; ++label) {
    ahead.next();
    ahead.skip(is_padding);
  }
  if (ends_drawn_row(ahead.peek())) text = ahead;
}

Result<DrawnRow> read_drawn_row(Scanner& text) {
  skip_to_rank(text);
  DrawnRow row{text.place()};
  row.label = read_number(text);
  for (text.skip(is_padding); !ends_drawn_row(text.peek()); text.skip(is_padding)) {
    if (is_drawn_queen(text.peek())) {
      row.queens.push_back(row.squares);
    } else if (!is_drawn_empty(text.peek())) {
      return fail(text.place(), "not-a-drawn-square", text.typed());
    }
    text.next();
    ++row.squares;
  }
  return row;
}

}  // namespace

bool is_drawn(std::string_view text) {
  int empty = 0;
  int queens = 0;
  int foreign = 0;
  for (Scanner at(text); !at.done(); at.next()) {
    skip_to_rank(at);
    at.skip(is_digit);
    for (at.skip(is_padding); !ends_drawn_row(at.peek()); at.skip(is_padding)) {
      const char32_t c = at.next();
      if (is_drawn_queen(c)) {
        ++queens;
      } else {
        ++(is_drawn_empty(c) ? empty : foreign);
      }
    }
  }
  return empty > foreign && empty + queens > 1;
}

Result<classic::Puzzle> read_drawn(std::string_view text) {
  std::vector<DrawnRow> rows;
  for (Scanner at(text); !at.done(); at.next()) {
    const Result<DrawnRow> row = read_drawn_row(at);
    if (!row) return std::unexpected(row.error());
    if (row->squares > 0 || row->label > 0) rows.push_back(*row);
  }

  classic::Puzzle puzzle{static_cast<int>(rows.size())};
  int rank = puzzle.size;
  for (const DrawnRow& row : rows) {
    if (row.squares != puzzle.size) return fail(row.place, "drawn-row", row.squares, puzzle.size);
    if (row.label != 0 && row.label != rank) return fail(row.place, "rank-label", row.label, rank);
    --rank;
    for (const int file : row.queens) puzzle.placed.push_back({file, rank});
  }
  std::ranges::sort(puzzle.placed);
  return puzzle;
}

}  // namespace puzzlewright::queens
