// A grid names the region of each square, top row first, with a letter, a number or an emoji.
#include <algorithm>

#include "queens/regions/regions.hpp"

namespace puzzlewright::queens::regions {
namespace {

struct Name {
  char32_t id;  // The character, or a number moved past them all.
  Place place;
};

using Row = std::vector<Name>;

bool ends_row(char32_t c) { return c == Scanner::end || is_one_of(c, U"\n/]"); }

// The last is the selector that asks for a character to be drawn as an emoji.
bool is_gap(char32_t c) { return is_one_of(c, U" \t,;|\"'[\uFE0F"); }

bool is_name(char32_t c) {
  return is_letter(c) || is_digit(c) || (c >= U'🌀' && c <= U'🫸') ||
         is_one_of(c, U"⬛⬜◻◼◽◾⚪⚫❤");
}

bool is_in_word(char32_t c) { return !is_gap(c) && !ends_row(c); }

// `1 2 10` is three squares, and `1210` is four.
bool is_spaced(Scanner row) {
  row.skip(is_gap);
  row.skip(is_in_word);
  row.skip(is_gap);
  return !ends_row(row.peek()) && !at_comment(row);
}

// Stops at whatever is not a name.
Row read_row(Scanner& text) {
  const bool spaced = is_spaced(text);
  Row row;
  for (text.skip(is_gap); is_name(text.peek()); text.skip(is_gap)) {
    const Place place = text.place();
    if (is_digit(text.peek())) {
      row.push_back({Scanner::end + (spaced ? read_number(text) : text.next() - '0'), place});
    } else {
      row.push_back({to_upper(text.next()), place});
    }
  }
  if (at_comment(text)) text.skip([](char32_t c) { return c != '\n'; });
  return row;
}

// The width that most rows have, so that the odd one out is blamed even if it comes first.
std::size_t usual_width(const std::vector<Row>& rows) {
  const auto votes = [&](const Row& row) {
    return 2 * std::ranges::count(rows, row.size(), &Row::size) +
           (row.size() == rows.size() ? 1 : 0);
  };
  return std::ranges::max_element(rows, {}, votes)->size();
}

Result<std::vector<Row>> read_grid(std::string_view grid) {
  std::vector<Row> rows;
  for (Scanner text(grid); !text.done(); text.next()) {
    Row row = read_row(text);
    if (!ends_row(text.peek())) return text.unexpected();
    if (row.empty()) continue;
    if (row.size() > largest) return fail(row[largest].place, "regions-too-large", largest);
    if (rows.size() == largest) return fail(row[0].place, "regions-too-large", largest);
    rows.push_back(std::move(row));
  }
  if (rows.empty()) return fail(Place{}, "empty");

  const std::size_t width = usual_width(rows);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i].size() == width) continue;
    return fail(rows[i][0].place, "regions-ragged", i + 1, rows[i].size(), width);
  }
  if (width != rows.size()) return fail(rows[0][0].place, "regions-oblong", rows.size(), width);
  return rows;
}

// `Queens`, or `daily puzzle 12`. The names in a row are run together, or each stand alone; a word
// among several of those is a bad cell.
bool is_prose(Scanner text) {
  int words = 0;
  int lone_names = 0;
  bool has_long_word = false;
  bool has_capital = false;
  for (text.skip(is_gap); !ends_row(text.peek()) && !at_comment(text); text.skip(is_gap)) {
    const std::string_view word = text.skip(is_in_word);
    if (word.contains('=')) continue;
    ++words;
    if (word.size() == 1) ++lone_names;
    if (word.size() < 3 || !std::ranges::all_of(word.substr(0, 3), is_letter)) continue;
    has_long_word = true;
    has_capital |= word[0] <= 'Z' && word[1] >= 'a' && word[2] >= 'a';
  }
  return lone_names < 3 && has_long_word && (has_capital || words > 1);
}

}  // namespace

LineShape shape(std::string_view line) {
  using enum LineShape::Role;
  Scanner text(line);
  if (is_prose(text)) return {title};
  int rows = 0;
  for (; !text.done(); text.next()) {
    const bool has_names = !read_row(text).empty();
    const bool has_more = !text.skip([](char32_t c) { return !ends_row(c); }).empty();
    if (has_names || has_more) ++rows;
  }
  if (rows == 0) return {blank};
  if (rows > 1) return {whole};
  return {row, LineShape::any_height};
}

// Letters stand for themselves, and any other name takes the first letter to spare.
Result<Puzzle> parse(std::string_view text) {
  const auto rows = read_grid(text);
  if (!rows) return std::unexpected(rows.error());

  std::u32string names(largest, 0);
  for (const Row& row : *rows) {
    for (const Name& name : row) {
      if (is_letter(name.id)) names[name.id - 'A'] = name.id;
    }
  }
  const int size = static_cast<int>(rows->size());
  Puzzle puzzle{size, std::vector<std::uint8_t>(size * size)};
  for (int i = 0; i < size * size; ++i) {
    const Name& name = (*rows)[i / size][i % size];
    std::size_t region = names.find(name.id);
    if (region >= largest) region = names.find(char32_t{0});
    if (region >= largest) return fail(name.place, "regions-too-many", largest);
    names[region] = name.id;
    puzzle.paint({i % size, size - 1 - i / size}, static_cast<int>(region));
  }
  return puzzle;
}

std::string format(const Puzzle& puzzle) {
  std::string text;
  for (int rank = puzzle.size - 1; rank >= 0; --rank) {
    for (int file = 0; file < puzzle.size; ++file) {
      text += static_cast<char>('A' + puzzle.region_of({file, rank}));
    }
    if (rank > 0) text += '/';
  }
  return text;
}

}  // namespace puzzlewright::queens::regions
