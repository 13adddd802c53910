// The third step: what a run of lines says together. The rows vote on how cells are written and on
// how many make a row, so that one with a slip in it is the odd one out and not another size.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/text/lines.hpp"

namespace puzzlewright::sudoku::reading {

// What holds one cell: `53..7`, `5 3 0 0 12`, or `5,3,,,7`.
enum class Holder : std::uint8_t { symbol, word, field };

bool is_side(int length);

struct Table {
  explicit Table(std::string_view text);

  [[nodiscard]] int height() const { return static_cast<int>(rows.size()); }
  [[nodiscard]] const Line& row(int index) const { return lines[rows[index]]; }
  [[nodiscard]] int cells_in(const Line& line) const;

  // Whether a line with no cells in it might be a row of blanks.
  [[nodiscard]] bool may_be_row(const Line& line) const;
  [[nodiscard]] int empty_rows(int from_line, int to_line) const;

  std::vector<Line> lines;  // Less their labels.
  std::vector<int> rows;    // The lines that have cells.
  Holder holder = Holder::symbol;
  int width = 0;  // Of most rows.
  int side = classic;
  std::string columns;      // Of a spreadsheet: `#` for each that is used.
  bool trimmed = false;     // A spreadsheet's rows stop at their last clue.
  bool marked = false;      // Blanks are written out.
  bool dashed = false;      // As dashes.
  bool counts_up = false;   // The first row is 1, 2, 3 and so on: cells, or a heading.
  bool unfinished = false;  // The last row is in a list that has not been closed.

 private:
  void measure();
  void vote();
  void measure_sheet(int largest);
  [[nodiscard]] bool is_sheet(int largest) const;
  [[nodiscard]] bool is_column() const;
  void join_wrapped_rows();
  void drop_labels();
  void drop_heading();
  [[nodiscard]] bool has_heading() const;
};

}  // namespace puzzlewright::sudoku::reading
