#include "sudoku/parse.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "common/scanner.hpp"

namespace puzzlewright::sudoku {
namespace {

constexpr int side = 9;
constexpr int cell_count = side * side;

// Enough for a date and a time. With more, a line is a row with a word where a cell should be.
constexpr int most_numbers_in_title = 7;

constexpr bool is_cell(char32_t c) { return is_digit(c) || c == '.' || c == '_'; }
constexpr bool is_box_drawing(char32_t c) { return c >= U'─' && c <= U'╿'; }
constexpr bool is_field_end(char32_t c) { return c == '\t' || c == ',' || c == ';'; }
constexpr bool ends_row(char32_t c) { return c == '\n' || c == '/' || c == Scanner::end; }
constexpr bool is_separator(char32_t c) {
  return is_field_end(c) || is_box_drawing(c) || is_one_of(c, U" |!+:'`\"[](){}");
}

// Nearly every line of a large batch, and worth knowing at a glance.
bool is_bare_line(std::string_view text) {
  const auto is_bare = [](char c) { return (c >= '0' && c <= '9') || c == '.'; };
  return text.size() == cell_count && std::ranges::count_if(text, is_bare) == cell_count;
}

// A line such as `------+------` or `.-------.`, drawn between rows.
bool is_rule(Scanner line) {
  const auto is_stroke = [](char32_t c) { return is_one_of(c, U"-=─━═"); };
  bool stroked = false;
  for (; !ends_row(line.peek()); line.next()) {
    const char32_t c = line.peek();
    if (!is_stroke(c) && !is_separator(c) && c != '.' && c != '*') return false;
    stroked = stroked || is_stroke(c);
  }
  return stroked;
}

// The cells of one row as typed, which may be a whole grid's worth, or too many to keep.
struct Row {
  std::array<Digit, cell_count> cells{};
  int size = 0;
  Place start{};
  Place end{};

  void add(Digit digit) {
    if (size < cell_count) cells[size] = digit;
    ++size;
  }
};

// Between nine fields of a spreadsheet, an empty one is a blank. Elsewhere it is only spacing.
std::optional<Row> read_fields(Scanner text) {
  Row row{.start = text.place()};
  do {
    const auto is_padding = [](char32_t c) { return c == ' ' || c == '"'; };
    text.skip(is_padding);
    const char32_t cell = is_cell(text.peek()) ? text.next() : '0';
    row.add(is_digit(cell) ? cell - '0' : 0);
    text.skip(is_padding);
  } while (is_field_end(text.peek()) && text.accept(text.peek()));
  return ends_row(text.peek()) && row.size == side ? std::optional(row) : std::nullopt;
}

Result<Row> read_row(Scanner& text) {
  const Scanner start = text;
  Row row{.start = text.place()};
  const bool rule = is_rule(text);
  while (!ends_row(text.peek())) {
    const char32_t c = text.peek();
    if (rule || (c == '#' && (row.size > 0 || at_comment(text)))) {
      text.skip([](char32_t rest) { return rest != '\n'; });
    } else if (is_cell(c)) {
      row.add(is_digit(text.next()) ? c - '0' : 0);
    } else if (is_separator(c)) {
      text.next();
    } else {
      return text.unexpected();
    }
  }
  if (row.size > 0 && row.size < side) row = read_fields(start).value_or(row);
  row.end = text.place();
  text.next();
  return row;
}

// The next row that has any cells, or an empty one at the end of the text.
Result<Row> next_row(Scanner& text) {
  Result<Row> row = Row{};
  while (row && row->size == 0 && !text.done()) row = read_row(text);
  return row;
}

}  // namespace

LineShape shape(std::string_view line) {
  using enum LineShape::Role;
  if (is_bare_line(line)) return {whole, side};
  Scanner text(line);
  text.skip(is_separator);
  if (text.done() || is_rule(text) || at_comment(text)) return {blank, side};
  const bool hashed = text.accept('#');

  const auto is_wordy = [](char32_t c) { return is_letter(c) || (c > 0x7F && !is_box_drawing(c)); };
  const bool worded = text.skip(is_wordy).size() > 1 || hashed;
  int cells = 0;
  int runs = 0;
  bool joined = false;
  while (!text.done() && text.peek() != '#') {
    const char32_t c = text.next();
    joined = joined || c == '/';
    if (!is_cell(c)) continue;
    if (++cells == LineShape::fewest_cells_in_whole_line) return {whole, side};
    if (!is_cell(text.peek())) ++runs;
  }
  if (worded && runs <= most_numbers_in_title) return {title, side};
  return {joined && !worded ? whole : row, side};
}

Result<Grid> parse(std::string_view text) {
  for (const int other : sides) {
    const auto fits = [&](char c) { return digit_of(c) <= other && symbol_of(digit_of(c)) == c; };
    if (std::cmp_equal(text.size(), other * other) && std::ranges::all_of(text, fits))
      return from_text(Geometry::boxed(other), text);
  }
  Grid grid(Geometry::boxed(side));
  if (is_bare_line(text)) {
    std::ranges::transform(text, grid.begin(), [](char c) { return c == '.' ? 0 : c - '0'; });
    return grid;
  }
  Scanner scanner(text);
  int rows = 0;
  Place end;
  for (;; ++rows) {
    const Result<Row> row = next_row(scanner);
    if (!row) return std::unexpected(row.error());
    if (row->size == 0) break;
    if (rows == 0 && Scanner(scanner).skip(is_space).size() == scanner.rest().size()) {
      std::ranges::copy(row->cells, grid.begin());
      if (row->size == cell_count) return grid;
      return fail(row->end, "cell-count", row->size);
    }
    if (rows == side) return fail(row->start, "extra-row");
    if (row->size != side) return fail(row->end, "row-length", rows + 1, row->size);
    std::copy_n(row->cells.begin(), side, grid.begin() + rows * side);
    end = row->end;
  }
  if (rows == 0) return fail(std::nullopt, "empty");
  if (rows < side) return fail(end, "row-count", rows);
  return grid;
}

}  // namespace puzzlewright::sudoku
