#include "sudoku/text/divide.hpp"

#include <algorithm>
#include <bit>

#include "sudoku/geometry.hpp"
#include "sudoku/text/bare.hpp"
#include "sudoku/text/table.hpp"

namespace puzzlewright::sudoku::reading {
namespace {

constexpr int small_cells = 16;

constexpr Cut wait_for(int lines) { return {.wait = std::max(lines, 1)}; }

int lines_in(const Table& table) { return static_cast<int>(table.lines.size()); }

// Whether other lines come between a row and the one before. None are known to follow the last.
bool gap_before(const Table& table, int row) {
  const int line = row < table.height() ? table.rows[row] + 1 : lines_in(table) + 1;
  return line > static_cast<int>(table.row(row - 1).end.line) + 1;
}

// The lines above and below go with the rows if they may be empty rows themselves.
Cut first_rows(const Table& table, int rows) {
  int first = table.rows[0];
  int end = static_cast<int>(table.row(rows - 1).end.line);
  const int limit = rows < table.height() ? table.rows[rows] : lines_in(table);
  for (int line = first - 1; line >= 0; --line) {
    const Line& above = table.lines[line];
    if (table.may_be_row(above) || above.bracket != 0 || above.size() > 0) first = line;
  }
  for (int line = end; line < limit && rows < table.side; ++line) {
    if (table.may_be_row(table.lines[line])) end = line + 1;
  }
  return {.skip = first, .take = end - first};
}

int last_gap(const Table& table, int rows) {
  int row = rows - 1;
  while (row > 0 && !gap_before(table, row)) --row;
  return row > 0 ? row : rows;
}

bool repeats_a_digit(const Line& line) {
  Digits seen = 0;
  int clues = 0;
  for (const Word& word : line.words) {
    for (const char c : word.symbols) {
      if (c < '1' || c > '9') continue;
      seen |= only(c - '0');
      ++clues;
    }
  }
  return clues > std::popcount(seen);
}

// Sixteen such lines are one grid if they could be: its rows would not repeat digits.
bool holds_small_puzzles(const Table& table) {
  int small = 0;
  int repeating = 0;
  for (const int index : table.rows) {
    const Line& line = table.lines[index];
    if (!may_be_small_puzzle(line)) continue;
    if (std::ranges::any_of(line.words, [](const Word& w) { return w.count(U"1234") > 0; }))
      ++small;
    repeating += repeats_a_digit(line) ? 1 : 0;
  }
  if (table.height() == small_cells && repeating <= 3) return false;
  return small > 0 && (2 * small >= table.height() || table.height() < classic);
}

// Whether the gaps among the first rows fall evenly, as between bands, or there are none.
bool has_even_gaps(const Table& table) {
  int band = 1;
  while (band < table.side && !gap_before(table, band)) ++band;
  for (int row = band; row < table.side; ++row) {
    if (gap_before(table, row) != (row % band == 0)) return false;
  }
  return table.side % band == 0;
}

// With empty rows in it, a grid is as many lines as it is wide.
int rows_among_empty_ones(const Table& table) {
  int room = table.side;
  int rows = 0;
  for (int index = table.rows[0]; index < lines_in(table) && room > 0; ++index) {
    const Line& line = table.lines[index];
    const bool used = line.kind >= Line::Kind::row;
    if (line.kind == Line::Kind::bare && !table.trimmed && room <= 2) return rows;
    if (used || table.may_be_row(line)) --room;
    if (used) ++rows;
  }
  const bool below_empty_row = table.rows[0] > 0 && table.may_be_row(table.lines[0]);
  return below_empty_row && !gap_before(table, rows) ? last_gap(table, rows) : rows;
}

// At the top. A long column is one thing, even if rows of another shape follow it without a gap.
int rows_of_one_cell(const Table& table) {
  const auto is_cell = [](const Line& row) {
    return row.size() == 1 && row.words[0].is_one_cell();
  };
  int rows = 0;
  while (rows < table.height() && is_cell(table.row(rows))) ++rows;
  return rows;
}

// More rows follow the last of a grid with no gap between.
Cut overrun(const Table& table, bool ended) {
  const int side = table.side;
  const int height = table.height();
  const int gap = last_gap(table, side);
  if (table.counts_up && height == side + 1 && !ended && !gap_before(table, height)) {
    return wait_for(1);
  }
  if (table.counts_up && (height == side + 1 || gap_before(table, side + 1))) {
    return first_rows(table, side + 1);
  }
  // A grid that runs straight on past its height follows one that is short of rows, or is too tall.
  if (gap < side || side == classic || height >= 2 * side) return first_rows(table, gap);
  const int next_gap = last_gap(table, height);
  if (next_gap < height) return first_rows(table, next_gap);
  return ended ? first_rows(table, height) : wait_for(1);
}

Cut first_grid(const Table& table, bool ended) {
  const int side = table.side;
  const int height = table.height();
  const int lines = lines_in(table);
  const bool wrapped = table.row(0).end.line > table.row(0).start.line;
  const bool one_list = wrapped && table.row(0).size() >= fewest_in_whole;
  // An open list further down is no reason to wait: in a batch there nearly always is one.
  const int rows_of_first = one_list ? 1 : side + 1;
  const int patience = wrapped ? lines / 4 : 1;
  if (table.unfinished && !ended && height <= rows_of_first) return wait_for(patience);
  if (one_list) return first_rows(table, 1);
  if (const int rows = rows_of_one_cell(table); rows > 2 * sides.back()) {
    return first_rows(table, rows);
  }
  if (height < side) {
    if (ended) return first_rows(table, height);
    return wait_for(std::max(std::min(side - height, 5), (lines - table.rows.back()) / 4));
  }

  const bool more = height > side;
  const bool empties = table.empty_rows(0, table.rows[side - 1]) > 0;
  if (empties && (!has_even_gaps(table) || !gap_before(table, side))) {
    if (more) return first_rows(table, rows_among_empty_ones(table));
    return ended ? first_rows(table, side) : wait_for(lines - table.rows.back());
  }
  if (gap_before(table, side) && (!table.counts_up || table.holder != Holder::field)) {
    return first_rows(table, side);
  }
  if (!more) {
    const bool plain = side == classic && last_gap(table, side) == side && !table.counts_up;
    return ended || plain ? first_rows(table, side) : wait_for(lines - table.rows.back() - 1);
  }
  return overrun(table, ended);
}

}  // namespace

bool may_be_small_puzzle(const Line& line) {
  int cells = 0;
  for (const Word& word : line.words) {
    const bool single = line.spaced && word.is_one_cell();
    if (single ? word.number() > 4 || word.letters() > 0 : word.count(U".-X01234") < word.size()) {
      return false;
    }
    cells += single ? 1 : word.size();
  }
  return cells == small_cells;
}

Cut divide(std::string_view lines, const Cut::Context& context) {
  if (const std::optional<Cut> cut = divide_bare(lines, context)) return *cut;
  const Table table(lines);
  const int count = lines_in(table);
  if (table.lines[0].answer) return context.ended ? Cut{.skip = count} : wait_for(count / 4);
  if (table.rows.empty()) {
    if (context.ended) return {.skip = count};
    return count > 2 * sides.back() ? Cut{.skip = sides.back()} : wait_for(4);
  }
  if (!context.rows_only && holds_small_puzzles(table)) {
    if (context.ended || table.height() > small_cells) return first_rows(table, 1);
    return wait_for(small_cells + 1 - table.height());
  }
  return first_grid(table, context.ended);
}

}  // namespace puzzlewright::sudoku::reading
