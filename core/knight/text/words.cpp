#include "knight/text/words.hpp"

#include <algorithm>

namespace puzzlewright::knight {
namespace {

char folded(char32_t c) {
  if (c == U'×') return 'x';
  if (c == U'·') return '.';
  if (c == U'♘' || c == U'♞') return 'n';
  return c > ' ' && c <= '~' ? lower(static_cast<char>(c)) : '?';
}

bool is_punctuation(char32_t c) {
  return is_space(c) || is_one_of(c, U",;:|\"'`()[]") || (c >= U'─' && c <= U'╿');
}

bool is_decoration(const Word& word) {
  return std::ranges::all_of(word.text, [](char c) { return is_one_of(c, U"+-="); }) ||
         word.text == std::string_view("sep=");
}

}  // namespace

bool is_square(const Word& word) {
  const std::string_view text = word.text;
  return is_letter(static_cast<char32_t>(text[0])) && to_number(text.substr(1));
}

std::optional<Word> next_word(Scanner& in, const CharSet& gaps) {
  const auto is_gap = [&](char32_t c) { return is_punctuation(c) || gaps.has(c); };
  for (in.skip(is_gap); !in.done(); in.skip(is_gap)) {
    if (in.peek() == '#' && at_comment(in)) {
      in.skip([](char32_t c) { return c != '\n'; });
      continue;
    }
    Word word{.text = {}, .start = in};
    while (!in.done() && !is_gap(in.peek())) word.text += folded(in.next());
    if (!is_decoration(word)) return word;
  }
  return std::nullopt;
}

std::vector<Line> split(std::string_view text, const CharSet& gaps) {
  constexpr std::size_t usual_words = 12;
  std::vector<Line> lines;
  Scanner in(text);
  while (std::optional<Word> word = next_word(in, gaps)) {
    if (lines.empty() || lines.back()[0].place().line != word->place().line) {
      lines.emplace_back().reserve(usual_words);
    }
    lines.back().push_back(std::move(*word));
  }
  return lines;
}

Result<Square> to_square(const Word& word, Board board) {
  if (!is_square(word)) {
    const std::size_t odd = word.text.find('?');
    if (odd != std::string::npos) return word.at(odd).unexpected();
    return fail(word.place(), "not-a-square", word.typed());
  }
  const int file = word.text[0] - 'a';
  const int rank = to_number(std::string_view(word.text).substr(1)).value_or(0) - 1;
  if (board.holds(file, rank)) return board.at(file, rank);
  return fail(word.place(), "off-board", word.typed(), board.size,
              board.name(board.at(board.size - 1, board.size - 1)));
}

}  // namespace puzzlewright::knight
