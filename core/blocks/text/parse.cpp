// Tells the formats apart, and settles what they leave open.
#include "blocks/text/parse.hpp"

#include <algorithm>

#include "blocks/text/grid.hpp"
#include "blocks/text/options.hpp"

namespace puzzlewright::blocks {
namespace {

constexpr std::size_t fewest_cells_in_whole_line = 36;

// Words such as `Level 12` or `Jam-1`. One word of letters alone may be a row, so it is no title.
bool is_title(const Line& line) {
  const auto is_wordy = [](const Word& word) {
    const auto letters =
        std::ranges::count_if(word.text, [](char c) { return is_letter(c) || c == '?'; });
    return letters >= 3 && !word.text.contains("..");
  };
  const std::string& first = line.front().text;
  const bool labelled = first.ends_with(':') || (first.contains('-') && is_digit(first.back()));
  return (line.size() > 1 || labelled) && std::ranges::any_of(line, is_wordy);
}

bool is_whole(const Line& line) {
  std::size_t cells = 0;
  for (const Word& word : line) {
    if (word.text.contains('/') || word.text.size() >= fewest_cells_in_whole_line) return true;
    if (std::ranges::all_of(word.text, is_cell) && word.text.size() == line.front().text.size()) {
      cells += word.text.size();
    }
  }
  return cells >= fewest_cells_in_whole_line;
}

Result<Draft> read(Lines lines, const Options& options) {
  if (lines.empty()) return fail(std::nullopt, "empty");
  return read_grid(lines, options.size);
}

Result<Board> settle(Draft draft, const Options& options) {
  Board& board = draft.board;
  if (board.pieces.empty()) return fail(draft.start, "empty");
  board.rules = options.rules.value_or(default_rules(board));
  board.exit = options.exit.value_or(draft.exit.value_or(default_exit(board.rules)));
  board.metric = options.metric.value_or(Metric::moves);
  const bool cars_only = board.rules == Rules::rush_hour;
  for (const Piece& piece : board.pieces) {
    if (cars_only && !piece.is_car()) {
      return fail(draft.places[piece.at], "not-a-car", std::string{piece.name});
    }
  }

  const std::string name{options.target.value_or(draft.target.value_or(default_target(board)))};
  const std::optional<std::size_t> index = board.find(name.front());
  if (!index) return fail(options.target_place.value_or(draft.start), "no-target", name);
  board.target = *index;
  const Piece& target = board.pieces[*index];
  if (cars_only && !target.lies_along(board.exit)) {
    return fail(draft.places[target.at], "target-across", name, name_of(board.exit));
  }

  if (!options.target && !draft.target && name != "A") board.assumed.target = name;
  // One stray letter turns a car park into Klotski, which should not pass unremarked.
  if (!options.rules && !cars_only && target.is_car()) board.assumed.rules = name_of(board.rules);
  return std::move(board);
}

}  // namespace

LineShape shape(std::string_view line) {
  using enum LineShape::Role;
  std::vector<Line> lines = split(line);
  if (lines.empty()) return {blank};
  Line& words = lines.front();
  std::erase_if(words, is_option);
  if (words.empty()) return {row, LineShape::any_height};
  if (is_whole(words)) return {whole, LineShape::any_height};
  return {is_title(words) ? title : row, LineShape::any_height};
}

Result<Board> parse(std::string_view text, const Settings& settings) {
  std::vector<Line> lines = split(text);
  const Result<Options> options = take_options(lines, settings);
  if (!options) return std::unexpected(options.error());
  Result<Draft> draft = read(lines, *options);
  if (!draft) return std::unexpected(draft.error());
  return settle(std::move(*draft), *options);
}

}  // namespace puzzlewright::blocks
