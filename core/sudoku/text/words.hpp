// The first step in reading: a line as its words, and what lay between them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/scanner.hpp"

namespace puzzlewright::sudoku::reading {

// A run of characters with no separator in it: one cell, many cells, or prose.
struct Word {
  static constexpr char foreign = '\x7F';

  // A byte for each character, in upper case, with `.` for whatever can only mean a blank.
  std::string symbols;
  Scanner start;
  int field = 0;       // As a spreadsheet would number it, from 0.
  bool lower = false;  // It was typed with a small letter.
  bool key = false;    // It names what follows, as in `"grid":` or `grid =`.
  bool prose = false;

  [[nodiscard]] int size() const { return static_cast<int>(symbols.size()); }
  [[nodiscard]] int count(const CharSet& set) const;
  [[nodiscard]] int digits() const { return count(U"0123456789"); }
  [[nodiscard]] int letters() const;  // Other than X, which is usually a blank.
  [[nodiscard]] bool has_blank() const { return count(U".-X0") > 0; }

  // The value of `7`, `07`, `12` or `7.0`, and otherwise -1.
  [[nodiscard]] int number() const;
  [[nodiscard]] bool is_one_cell() const { return size() == 1 || number() >= 0 || symbols == "-1"; }

  // Rising digits, perhaps flagged as forums do: `139`, `*67`.
  [[nodiscard]] bool is_pencil_marks() const;
};

struct Line {
  enum class Kind : std::uint8_t {
    gap,     // A rule, a bracket or a comment.
    bare,    // Nothing at all, which is also what trimming leaves of an empty row.
    empty,   // Only a spreadsheet's separators: a row of blanks, or a gap.
    dashes,  // Likewise a row of blanks, or a rule.
    title,
    row,
    whole,
  };

  Kind kind = Kind::gap;
  std::vector<Word> words;
  Place start;
  Place end;
  int fields = 1;
  bool tabbed = false;     // Its fields end at tabs.
  bool framed = false;     // Its fields end at bars, and it begins and ends with one.
  bool stroked = false;    // It has a line drawn in it, other than with dashes.
  bool markup = false;     // A link or a tag.
  bool joined = false;     // It has a `/`.
  bool keyed = false;      // It begins a member of a JSON object.
  bool answer = false;     // That member is the solution, which nobody wants solved.
  bool spaced = false;     // Each word looks like one cell.
  char32_t bracket = 0;    // The last one.
  std::size_t listed = 0;  // How many words come before a `[` or `{` that follows a name.

  [[nodiscard]] int size() const { return static_cast<int>(words.size()); }
  [[nodiscard]] int symbols() const;

  // Whether its words are all of one length, as boxes are.
  [[nodiscard]] bool even() const;

  // Whether each word is in a field of its own, and short enough for a cell.
  [[nodiscard]] bool fielded() const;
};

// Takes one line, or only as far as a `/` if that is to end it. Leaves `kind` to `classify`.
Line split(Scanner& text, bool slash_ends);

}  // namespace puzzlewright::sudoku::reading
