#include "sudoku/text/lines.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace puzzlewright::sudoku::reading {
namespace {

using enum Line::Kind;

// Enough for a date and a time. With more, a line is a row with a word where a cell should be.
constexpr int most_numbers_in_title = 7;

// `2026-12-25`, `25.12.2026` or `9x9`, which could otherwise pass for digits and blanks.
bool is_caption(const Word& word, bool alone) {
  const std::string_view s = word.symbols;
  const std::size_t size = s.size();
  if (alone && size % 2 == 1 && word.digits() == word.size() - 1 && s[size / 2] == 'X') {
    return size > 1 && size <= 5 && s.starts_with(s.substr(size / 2 + 1));
  }
  if (size < 8 || size > 10 || word.digits() != word.size() - 2) return false;
  const auto is_mark = [&](std::size_t i) { return s[i] == '.' || s[i] == '-'; };
  return (s.starts_with("20") && is_mark(4) && is_digit(s[5]) && is_digit(s.back())) ||
         (s.substr(size - 4).starts_with("20") && is_mark(size - 5) && is_digit(s[0]));
}

bool reads_as_prose(const Word& word) {
  const std::string_view s = word.symbols;
  const bool begins_so =
      s[0] == Word::foreign || (word.size() > 1 && is_letter(s[0]) && is_letter(s[1]));
  return word.letters() > (begins_so ? 0 : 2) && word.size() - word.letters() < fewest_in_whole;
}

bool is_plainly_prose(const Word& word) {
  const bool capitalised = word.lower && word.start.peek() < 'a' && word.size() > 3;
  return (capitalised && word.letters() == word.size()) || word.symbols.contains(Word::foreign);
}

// A large grid differs from prose in having many blanks or few small letters. One of its rows may
// have neither, but then its letters come early in the alphabet, and its digits come once each.
bool has_letters_for_digits(const Line& line) {
  constexpr int fewest_in_grid = 128;
  const int size = line.symbols();
  std::uint64_t seen = 0;
  int digits = 0;
  int letters = 0;
  int blanks = 0;
  bool lower = false;
  for (const Word& word : line.words) {
    if (word.size() < 4 && &word == line.words.data()) continue;  // Perhaps a label.
    if (size < fewest_in_grid && is_plainly_prose(word)) return false;
    blanks += word.count(U".");
    letters += word.letters();
    lower = lower || word.lower;
    for (const char c : word.symbols) {
      if (c < '1' || c > 'Z' || c == 'X') continue;
      seen |= std::uint64_t{1} << (c - '1');
      ++digits;
    }
  }
  if (size >= fewest_in_grid) return !lower || line.size() < 3 || 5 * letters < 4 * size;
  const bool early = std::cmp_less_equal(std::bit_width(seen >> ('A' - '1')), size + 1);
  const bool distinct = digits <= std::popcount(seen) + 1;
  return size > 10 &&
         (lower ? early && distinct : blanks > 2 || (early && (distinct || line.even())));
}

void mark_prose(Line& line) {
  const bool lettered = !line.markup && has_letters_for_digits(line);
  for (Word& word : line.words) {
    word.prose = word.key || (word.symbols[0] == '#' && word.letters() > 0) ||
                 (!lettered && reads_as_prose(word)) ||
                 (&word == line.words.data() && is_caption(word, line.size() == 1));
  }
}

// `grid = [` and `Row 3` say nothing that the cells do not.
void drop_introductions(Line& line) {
  const auto keys = std::ranges::count(line.words, true, &Word::key);
  if (line.keyed && keys == 1) {
    const std::string_view key = line.words[0].symbols;
    line.answer = key.starts_with("SOL") || key.starts_with("ANSWER");
  }
  const bool row_follows = line.words.size() >= line.listed + 4;
  if (line.listed > 0 && row_follows && keys <= 1) {
    line.words.erase(line.words.begin(), line.words.begin() + static_cast<int>(line.listed));
    return;
  }
  line.listed = 0;
  if (line.symbols() < 8) return;
  std::erase_if(line.words, [](const Word& word) {
    return word.symbols == "ROW" || word.symbols == "COL" || word.symbols == "COLUMN";
  });
}

bool is_spaced(const Line& line) {
  int odd = 0;
  for (const Word& word : line.words) odd += word.is_one_cell() || word.is_pencil_marks() ? 0 : 1;
  return line.size() >= 4 && odd <= (line.size() > 4 ? 1 : 0);
}

Line::Kind without_cells(const Line& line, bool dashed) {
  if (dashed && !line.stroked) return dashes;
  if (line.stroked || line.bracket != 0) return gap;
  return line.fields > 1 ? empty : bare;
}

// A line's words, with the prose set apart from the rest.
struct Tally {
  int prose = 0;
  int numbers = 0;
  int cells = 0;
  int dashes = 0;
  int marks = 0;
  int longest = 0;       // Of the words that are not identifiers.
  bool named = false;    // Some prose is more than a slip of the finger.
  bool gridded = false;  // Some word looks like a whole grid.

  explicit Tally(const Line& line) {
    for (const Word& word : line.words) {
      if (word.prose) {
        ++prose;
        named = named || word.letters() > 2 || &word == line.words.data();
        continue;
      }
      ++numbers;
      cells += word.size();
      dashes += word.count(U"-");
      marks += word.count(U".-");
      const bool small = word.size() == 16 && word.count(U"1234") > 0 && word.count(U"56789") == 0;
      gridded = gridded || small || word.size() >= fewest_in_whole;
      if (word.size() > 60 || word.letters() == 0) longest = std::max(longest, word.size());
    }
  }
};

// A link, a tag or a member of an object either holds a grid or is only about one.
Line::Kind kind_of_markup(const Line& line, const Tally& tally) {
  if (tally.longest >= 16 || (line.bracket != 0 && tally.numbers >= 4 && tally.cells >= 16)) {
    return whole;
  }
  return line.keyed || line.words[0].start.place().column > 1 ? gap : title;
}

// A spreadsheet's row with a word in one cell has too few numbers to be told from a title by them.
bool is_sheet_row(const Line& line, const Tally& tally) {
  if (line.fields < 4 || line.words[0].field == line.words.back().field) return false;
  return !line.words[0].prose ||
         (tally.prose == 1 && tally.numbers >= 2 && line.words.back().is_one_cell());
}

bool is_whole(const Line& line, const Tally& tally) {
  if (line.fields >= 36 && line.words.back().field >= fewest_in_whole) return true;
  if (tally.prose > 0) return tally.gridded || (tally.cells >= 36 && tally.prose < tally.numbers);
  const bool by_word = line.spaced && tally.cells != classic * classic;
  return (by_word ? tally.numbers : tally.cells) >= fewest_in_whole ||
         (line.joined && tally.cells >= 15);
}

Line::Kind kind_of(const Line& line) {
  const Tally tally(line);
  const bool drawn = tally.cells == 0 || tally.dashes > 0 || (line.stroked && tally.marks < 5);
  if (tally.prose == 0 && tally.marks == tally.cells && drawn) {
    return without_cells(line, tally.cells > 0);
  }
  if (line.answer) return gap;
  if (line.markup || (line.keyed && line.listed == 0)) return kind_of_markup(line, tally);
  if (is_whole(line, tally)) return whole;
  if (is_sheet_row(line, tally)) return row;
  const bool dated = line.joined && tally.prose == 0;
  return dated || (tally.named && tally.numbers <= most_numbers_in_title) ? title : row;
}

}  // namespace

Line classify(Line line) {
  drop_introductions(line);
  mark_prose(line);
  line.spaced = is_spaced(line);
  line.kind = kind_of(line);
  for (const Word& word : line.words) {
    line.joined = line.joined && !word.prose && word.size() < fewest_in_whole;
  }
  line.joined = line.joined && line.kind == whole;
  return line;
}

std::vector<Line> read_lines(std::string_view text) {
  std::vector<Line> lines;
  Scanner scanner(text);
  do {
    Scanner again = scanner;
    Line line = classify(split(scanner, false));
    if (!line.joined) {
      lines.push_back(std::move(line));
      continue;
    }
    while (again.rest().size() > scanner.rest().size()) {
      lines.push_back(classify(split(again, true)));
    }
  } while (!scanner.done());
  return lines;
}

}  // namespace puzzlewright::sudoku::reading
