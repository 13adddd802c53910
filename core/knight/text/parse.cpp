#include "knight/text/parse.hpp"

#include <algorithm>

#include "knight/text/grid.hpp"
#include "knight/text/words.hpp"

namespace puzzlewright::knight {
namespace {

// Takes the options out of the text.
Result<bool> take_revisit(std::vector<Line>& lines, bool revisit) {
  for (Line& line : lines) {
    for (const Word& word : line) {
      if (!word.is_option()) continue;
      revisit = word.text == "revisit=true";
      if (!revisit && word.text != "revisit=false") {
        return fail(word.place(), "bad-option", word.typed());
      }
    }
    std::erase_if(line, [](const Word& word) { return word.is_option(); });
  }
  std::erase_if(lines, [](const Line& line) { return line.empty(); });
  return revisit;
}

// Takes `8`, `8x8` or `8 x 8` off the front.
Result<Board> take_board(std::span<const Word>& words) {
  const Word& first = words[0];
  const bool spaced = words.size() > 2 && words[1].text == "x";
  const std::string text = spaced ? first.text + 'x' + words[2].text : first.text;
  words = words.subspan(spaced ? 3 : 1);

  const std::size_t cross = text.find('x');
  const std::optional<int> size = to_number(text.substr(0, cross));
  if (!size)
    return first.text[0] == '?' ? first.start.unexpected() : fail(first.place(), "no-size");
  if (cross != std::string::npos && to_number(text.substr(cross + 1)) != size) {
    return fail(first.place(), "not-square", text);
  }
  if (*size < 1 || *size > largest_size) {
    return fail(first.place(), "board-size", text.substr(0, cross), largest_size);
  }
  return Board{*size};
}

Result<Hunt> read_list(std::span<Line> lines) {
  Line& all = lines[0];
  for (const Line& line : lines.subspan(1)) {
    for (const Word& word : line) all.push_back(word);
  }
  std::span<const Word> words = all;
  const Result<Board> board = take_board(words);
  if (!board) return std::unexpected(board.error());
  if (words.empty()) return fail(all.back().place(all.back().text.size()), "no-start");

  // In `8: a2 b1`, the colon says that a2 is a treasure and that the start was left out.
  const auto colon_after = [](const Word& word) {
    Scanner after = word.at(word.text.size());
    after.skip(is_space);
    return after.peek() == ':';
  };
  if (colon_after(all[all.size() - words.size() - 1]) && !colon_after(words[0])) {
    return fail(words[0].place(), "no-start");
  }
  const Result<Square> start = to_square(words[0], *board);
  if (!start) return std::unexpected(start.error());

  Hunt hunt{.board = *board, .start = *start};
  for (const Word& word : words.subspan(1)) {
    if (word.text == "all") {
      for (Square square = 0; square < board->squares(); ++square) {
        if (square != *start) hunt.treasures.set(square);
      }
      continue;
    }
    const Result<Square> treasure = to_square(word, *board);
    if (!treasure) return std::unexpected(treasure.error());
    hunt.treasures.set(*treasure);
  }
  return hunt;
}

}  // namespace

LineShape shape(std::string_view line) {
  using enum LineShape::Role;
  Scanner in(line);
  while (const std::optional<Word> word = next_word(in)) {
    if (is_square(*word)) return {whole};
  }
  std::vector<Line> lines = split(line);
  if (lines.empty()) return {blank};
  Line& words = lines[0];
  std::erase_if(words, [](const Word& word) { return word.is_option(); });
  if (words.empty() || is_grid_line(words)) return {row, LineShape::any_height};
  return {is_digit(static_cast<char32_t>(words[0].text[0])) ? whole : title};
}

Result<Hunt> parse(std::string_view text, const Settings& settings) {
  std::vector<Line> lines = split(text);
  const Result<bool> revisit = take_revisit(lines, settings.text("revisit") != "false");
  if (!revisit) return std::unexpected(revisit.error());
  if (lines.empty()) return fail(std::nullopt, "empty");
  Result<Hunt> hunt = is_grid_line(lines[0]) ? read_grid(lines) : read_list(lines);
  if (hunt) hunt->revisit = *revisit;
  return hunt;
}

}  // namespace puzzlewright::knight
