// Tells the formats apart, and settles what they leave open.
#include "blocks/text/parse.hpp"

#include "blocks/text/formats.hpp"
#include "blocks/text/grid.hpp"
#include "blocks/text/options.hpp"

namespace puzzlewright::blocks {
namespace {

Result<Draft> read(Lines lines, const Options& options) {
  if (lines.empty()) return fail(std::nullopt, "empty");
  if (is_csv(lines)) return read_csv(lines, options.size);
  if (is_bricks(lines)) return read_bricks(lines, options.size);
  if (is_jam(lines)) return read_jam(lines, options.size);
  if (is_sized_grid(lines)) return read_sized_grid(lines);
  if (is_shape_code(lines)) return read_shape_code(lines);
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

Result<Board> parse(std::string_view text, const Settings& settings) {
  std::vector<Line> lines = split(text);
  const Result<Options> options = take_options(lines, settings);
  if (!options) return std::unexpected(options.error());
  Result<Draft> draft = read(lines, *options);
  if (!draft) return std::unexpected(draft.error());
  return settle(std::move(*draft), *options);
}

}  // namespace puzzlewright::blocks
