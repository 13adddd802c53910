// What a line is, judged alone. A title is passed over, so a spoilt row must never look like one.
#include <algorithm>

#include "blocks/text/formats.hpp"
#include "blocks/text/grid.hpp"
#include "blocks/text/list.hpp"
#include "blocks/text/options.hpp"
#include "blocks/text/parse.hpp"

namespace puzzlewright::blocks {
namespace {

bool is_whole(const Line& line) {
  std::size_t cells = 0;
  for (const Word& word : line) {
    const std::string& text = word.text;
    if (text.size() >= LineShape::fewest_cells_in_whole_line) return true;
    // A date has strokes too.
    if (text.contains('/') && text.find_first_not_of("0123456789/") != std::string::npos)
      return true;
    if (std::ranges::all_of(text, is_cell) && text.size() == line.front().text.size()) {
      cells += text.size();
    }
  }
  return cells >= LineShape::fewest_cells_in_whole_line || is_shape_code({&line, 1});
}

bool is_list_item(const Line& line) {
  const auto is_field = [](const Word& word) { return to_number(word.text) || to_across(word); };
  return std::ranges::count_if(line, is_field) >= 3 && line.size() <= 6 &&
         line.front().text.size() <= 3;
}

bool is_car(const Line& line) {
  const auto is_direction = [](const Word& word) { return to_across(word).has_value(); };
  const auto is_number = [](const Word& word) { return to_number(word.text).has_value(); };
  const auto is_long = [](const Word& word) { return word.text.size() > 12; };
  return std::ranges::none_of(line, is_long) && line.size() >= 4 && line.size() <= 8 &&
         line.front().text.size() <= 3 && std::ranges::count_if(line, is_direction) == 1 &&
         std::ranges::any_of(line, is_number);
}

// `Rush Hour`, `LEVEL 12`, `Jam-1` or `第1关`. One word of letters alone may be a row.
bool is_title(const Line& line) {
  std::string text;
  for (const Word& word : line) text += word.text + ' ';
  const auto count = [&](bool (*wanted)(char)) { return std::ranges::count_if(text, wanted); };
  const auto letters = count([](char c) { return is_letter(c); });
  if (letters == 0) return count([](char c) { return c == '?'; }) > 1 && !text.contains('.');
  const bool is_one_word = line.size() == 1 && text.find_first_of("-:") == std::string::npos;
  const bool is_spaced_row = text.size() == 2 * line.size();
  if (letters < 3 || is_one_word || is_spaced_row || text.contains("..")) return false;
  const auto small = count([](char c) { return c >= 'a' && c <= 'z' && c != 'o' && c != 'x'; });
  const bool numbered = text.find_first_of("123456789:") != std::string::npos;
  return (line.size() > 1 && small >= 2) || (numbered && !text.contains('.'));
}

LineShape::Role role_of(const Line& line) {
  using enum LineShape::Role;
  if (line.empty()) return row;
  if (is_csv_header(line) || is_sized_grid({&line, 1})) return head;
  // A car with `n/a` for one of its numbers must stay with the others, or they would be solved
  // alone.
  if (is_car(line)) return row;
  if (is_whole(line)) return whole;
  return is_title(line) && !is_list_item(line) ? title : row;
}

}  // namespace

LineShape shape(std::string_view line) {
  std::vector<Line> lines = split(line);
  if (lines.empty()) return {LineShape::Role::blank};
  std::erase_if(lines.front(), [](const Word& word) { return word.is_option(); });
  return {role_of(lines.front()), LineShape::any_height};
}

}  // namespace puzzlewright::blocks
