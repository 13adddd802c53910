#include "sudoku/text/parse.hpp"

#include <algorithm>
#include <utility>

#include "sudoku/text/bare.hpp"
#include "sudoku/text/divide.hpp"
#include "sudoku/text/rows.hpp"
#include "sudoku/text/whole.hpp"

namespace puzzlewright::sudoku {
namespace reading {
namespace {

LineShape shape_of(std::string_view typed) {
  using enum LineShape::Role;
  if (is_bare_row(typed)) return {.role = row, .grid_rows = classic, .divide = divide};
  if (typed.contains('\0')) return {whole, classic};
  Scanner scanner(typed);
  const Line line = classify(split(scanner, false));
  if (line.kind == Line::Kind::title) return {title, classic};
  if (line.kind == Line::Kind::whole) return {whole, classic};
  LineShape::Role role = blank;
  if (line.kind == Line::Kind::row) role = may_be_small_puzzle(line) ? whole : row;
  return {.role = role, .grid_rows = classic, .divide = divide, .apart = line.keyed};
}

Result<Grid> read(std::string_view typed) {
  if (typed.contains('\0')) {
    Scanner scanner(typed);
    scanner.skip([](char32_t c) { return c != 0; });
    return scanner.unexpected();
  }
  const Table table(typed);
  for (const Line& line : table.lines) {
    const bool above = !table.rows.empty() && &line < &table.row(0);
    if (line.kind == Line::Kind::title && !above) return read_whole(line);
  }
  if (table.rows.empty()) return fail(std::nullopt, "empty");
  const auto may_be_row = [&](const Line& line) { return table.may_be_row(line); };
  const bool alone = table.height() == 1 && (table.row(0).kind == Line::Kind::whole ||
                                             std::ranges::count_if(table.lines, may_be_row) < 3);
  return alone ? read_whole(table.row(0)) : read_rows(table);
}

}  // namespace
}  // namespace reading

LineShape shape(std::string_view line) {
  if (reading::is_bare_line(line)) return {LineShape::Role::whole, reading::classic};
  return reading::shape_of(line);
}

Result<Grid> parse(std::string_view text) {
  if (std::optional<Grid> grid = reading::read_bare(text)) return std::move(*grid);
  return reading::read(text);
}

}  // namespace puzzlewright::sudoku
