#include "knight/text/words.hpp"

#include <algorithm>

namespace puzzlewright::knight {
namespace {

char folded(char32_t c) {
  if (c == U'×') return 'x';
  if (c == U'·') return '.';
  if (c == U'♘' || c == U'♞') return 'n';
  if (is_letter(c)) return static_cast<char>(to_upper(c) - 'A' + 'a');
  return c > ' ' && c <= '~' ? static_cast<char>(c) : '?';
}

bool is_punctuation(char32_t c) {
  return is_space(c) || is_one_of(c, U",;:|\"'`()[]") || (c >= U'─' && c <= U'╿');
}

bool is_decoration(const Word& word) {
  return word.text == "sep=" || word.text.find_first_not_of("+-=") == std::string::npos;
}

}  // namespace

Scanner Word::at(std::size_t offset) const {
  Scanner there = start;
  while (offset-- > 0) there.next();
  return there;
}

bool Word::is_square() const {
  return is_letter(static_cast<char32_t>(text[0])) && to_number(std::string_view(text).substr(1));
}

std::vector<Line> split(std::string_view text, std::u32string_view gaps) {
  const auto is_gap = [&](char32_t c) { return is_punctuation(c) || is_one_of(c, gaps); };
  std::vector<Line> lines;
  Scanner in(text);
  for (in.skip(is_gap); !in.done(); in.skip(is_gap)) {
    if (at_comment(in)) {
      in.skip([](char32_t c) { return c != '\n'; });
      continue;
    }
    Word word{.text = "", .typed = "", .start = in};
    while (!in.done() && !is_gap(in.peek())) word.text += folded(in.next());
    word.typed = in.since(word.start);
    if (is_decoration(word)) continue;
    if (lines.empty() || lines.back()[0].place().line != word.place().line) lines.emplace_back();
    lines.back().push_back(std::move(word));
  }
  return lines;
}

std::optional<int> to_number(std::string_view text) {
  if (text.empty()) return std::nullopt;
  int number = 0;
  for (const char digit : text) {
    if (digit < '0' || digit > '9') return std::nullopt;
    number = std::min((number * 10) + digit - '0', 9999);
  }
  return number;
}

Result<Square> to_square(const Word& word, Board board) {
  if (const std::size_t odd = word.text.find('?'); odd != std::string::npos) {
    return word.at(odd).unexpected();
  }
  if (!word.is_square()) return fail(word.place(), "not-a-square", word.typed);
  const int file = word.text[0] - 'a';
  const int rank = to_number(word.text.substr(1)).value_or(0) - 1;
  if (board.holds(file, rank)) return board.at(file, rank);
  return fail(word.place(), "off-board", word.typed, board.size,
              board.name(board.at(board.size - 1, board.size - 1)));
}

}  // namespace puzzlewright::knight
