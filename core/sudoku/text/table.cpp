#include "sudoku/text/table.hpp"

#include <algorithm>
#include <utility>

#include "common/kind.hpp"
#include "sudoku/geometry.hpp"

namespace puzzlewright::sudoku::reading {
namespace {

int side_from(int least) {
  for (const int side : sides) {
    if (side >= least) return side;
  }
  return sides.back();
}

// A frame is not two empty columns.
void drop_frames(std::vector<Line>& lines) {
  for (const Line& line : lines) {
    if (line.kind == Line::Kind::row && !line.framed) return;
  }
  // Markdown must have a heading over its rule, even an empty one.
  const auto top = std::ranges::find(lines, true, &Line::framed);
  if (lines.end() - top > 1 && top->kind == Line::Kind::empty &&
      top[1].kind == Line::Kind::dashes) {
    top->kind = Line::Kind::gap;
  }
  for (Line& line : lines) {
    if (!line.framed) continue;
    line.fields -= 2;
    for (Word& word : line.words) --word.field;
  }
}

void append(Line& row, Line& rest) {
  const int from = row.fields == 1 ? row.size() : 0;  // The words before are in field 0 already.
  for (Word& word : rest.words) row.words.push_back(std::move(word));
  for (int word = from; word < row.size(); ++word) row.words[word].field = 0;
  row.end = rest.end;
  row.spaced = true;
  row.fields = 1;
  rest.kind = Line::Kind::gap;
}

}  // namespace

bool is_side(int length) { return side_from(length) == length; }

Table::Table(std::string_view text) : lines(read_lines(text)) {
  drop_frames(lines);
  measure();
  if (rows.empty()) return;
  join_wrapped_rows();
  drop_labels();
}

int Table::cells_in(const Line& line) const {
  if (holder == Holder::field) return line.fields;
  return holder == Holder::word ? line.size() : line.symbols();
}

bool Table::may_be_row(const Line& line) const {
  using enum Line::Kind;
  if (line.kind == dashes) return dashed && line.symbols() == side;
  return holder == Holder::field && !marked && line.kind == (trimmed ? bare : empty);
}

int Table::empty_rows(int from_line, int to_line) const {
  int count = 0;
  for (int line = from_line; line < to_line; ++line) count += may_be_row(lines[line]) ? 1 : 0;
  return count;
}

void Table::measure() {
  rows.clear();
  marked = dashed = false;
  int largest = 0;
  bool zeros = false;
  for (int index = 0; std::cmp_less(index, lines.size()); ++index) {
    if (lines[index].kind < Line::Kind::row) continue;
    rows.push_back(index);
    for (const Word& word : lines[index].words) {
      const char c = word.symbols[0];
      largest = std::max(largest, is_letter(c) && c != 'X' ? 10 : word.number());
      zeros = zeros || word.number() == 0 || c == 'X';
      marked = marked || c == '.' || c == '-';
      dashed = dashed || word.count(U"-") > 0;
    }
  }
  marked = marked || (zeros && largest <= classic);  // Beyond that, 0 or X may be a digit.
  holder = is_sheet(largest) ? Holder::field : Holder::symbol;
  vote();
  side = is_side(width) ? width : classic;
  if (holder == Holder::field) {
    measure_sheet(largest);
  } else if (is_side(height()) && !is_side(width)) {
    side = height();
  }
  if (height() == classic && side == classic - 1) side = classic;
}

// The commonest width wins. Words win a tie, since `10 -1 5.0` is rarely seven cells.
void Table::vote() {
  int most = 0;
  const bool sheet = holder == Holder::field;
  Holder best = holder;
  for (const Holder candidate : {Holder::word, Holder::symbol}) {
    if (!sheet) holder = candidate;
    const auto width_of = [&](int index) {
      return holder == Holder::word && !lines[index].spaced ? 0 : cells_in(lines[index]);
    };
    std::vector<int> votes(fewest_in_whole + LineShape::fewest_cells_in_whole_line);
    for (const int index : rows) {
      const int cells = std::min(width_of(index), static_cast<int>(votes.size()) - 1);
      const int score = 2 * ++votes[cells] + (is_side(cells) ? 1 : 0);
      if (cells == 0 || score <= most) continue;
      most = score;
      width = cells;
      best = holder;
    }
  }
  holder = best;
}

// Empty fields are blanks, unless the rows have their cells without them.
bool Table::is_sheet(int largest) const {
  int crowded = 0;
  bool holes = false;
  bool alike = true;
  bool aligned = true;
  for (const int index : rows) {
    const Line& line = lines[index];
    if (line.bracket != 0 && marked) return false;
    crowded += line.fielded() ? 0 : 1;
    holes = holes || (line.fielded() && line.size() < line.fields);
    alike = alike && line.size() == row(0).size();
    aligned = alike && aligned &&
              std::ranges::equal(line.words, row(0).words, {}, &Word::field, &Word::field);
  }
  if (3 * crowded >= height()) return false;
  const int cells = row(0).size();
  if (!holes) {
    return !marked && alike && cells == row(0).fields && cells > 3 &&
           std::ranges::count(lines, Line::Kind::empty, &Line::kind) > 0;
  }
  const bool full = marked || (is_side(cells) && height() >= cells);
  if (alike && row(0).symbols() == classic && cells == 3) return false;
  return !(full && (aligned || (alike && cells == classic && largest <= classic)));
}

void Table::measure_sheet(int largest) {
  columns.clear();
  trimmed = !marked && std::ranges::count(lines, Line::Kind::empty, &Line::kind) == 0;
  for (const int index : rows) {
    const Line& line = lines[index];
    trimmed = trimmed && !line.framed && line.words.back().field == line.fields - 1;
    for (const Word& word : line.words) {
      if (std::cmp_less_equal(columns.size(), word.field)) columns.resize(word.field + 1, ' ');
      columns[word.field] = '#';
    }
  }
  if (trimmed) width = static_cast<int>(columns.size());
  columns.resize(width, ' ');
  const int used = static_cast<int>(std::ranges::count(columns, '#'));
  const int tallest = height() + empty_rows(0, static_cast<int>(lines.size()));

  const bool has_margins = used == height() && is_side(used) && largest <= used &&
                           columns.contains(std::string(used, '#')) &&
                           (tallest < width || used == classic);
  const int least = std::max({used, std::min(largest, width), std::min(height(), width - 1)});
  side = is_side(width) && !has_margins ? width : side_from(least);
  if (trimmed && largest > side && tallest >= side_from(largest)) side = side_from(largest);
}

// One cell to a line, however it is indented.
bool Table::is_column() const {
  int narrow = 0;
  for (const int index : rows) {
    const Line& line = lines[index];
    if (line.size() != 1 || !line.words[0].is_one_cell()) return false;
    if (line.fields <= 2 || line.words[0].field == line.fields - 2) ++narrow;
  }
  return 2 * narrow > height();
}

// A list may be wrapped anywhere, even after every number. Then brackets or gaps end its rows.
void Table::join_wrapped_rows() {
  const bool column = is_column();
  const auto is_nine = [&](int index) { return cells_in(lines[index]) == classic; };
  const bool square = std::ranges::all_of(rows, is_nine) || (height() == width && is_side(width));
  if (!column && (holder == Holder::symbol || square)) return;

  Line* open = nullptr;
  bool listing = false;
  bool joined = false;
  for (Line& line : lines) {
    if (line.kind != Line::Kind::row) {
      if (column || line.bracket != 0) open = nullptr;
    } else if (open != nullptr) {
      append(*open, line);
      joined = true;
    } else {
      open = &line;
    }
    if (line.bracket != 0) listing = line.bracket == '[' || line.bracket == '{';
    if (!listing && (!column || line.bracket != 0)) open = nullptr;
  }
  unfinished = open != nullptr;
  if (joined) measure();
}

}  // namespace puzzlewright::sudoku::reading
