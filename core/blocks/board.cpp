#include "blocks/board.hpp"

#include <algorithm>

namespace puzzlewright::blocks {
namespace {

Cell goal_of(const Board& board, const Piece& piece) {
  const int last_row = board.height - piece.height;
  const int last_column = board.width - piece.width;
  const bool centred = board.rules == Rules::klotski;
  if (is_sideways(board.exit)) {
    return cell_at(centred ? last_row / 2 : row_of(piece.at),
                   board.exit == Direction::left ? 0 : last_column);
  }
  return cell_at(board.exit == Direction::up ? 0 : last_row,
                 centred ? last_column / 2 : column_of(piece.at));
}

}  // namespace

void Assumed::describe(Json& json) const {
  json.field("target", target).field("size", size).field("rules", rules);
  if (!renamed.empty()) json.field("renamed", renamed);
}

std::optional<std::size_t> Board::find(char name) const {
  const auto piece = std::ranges::find(pieces, name, &Piece::name);
  if (piece == pieces.end()) return std::nullopt;
  return piece - pieces.begin();
}

Cell Board::goal() const { return goal_of(*this, pieces[target]); }

Rules default_rules(const Board& board) {
  return std::ranges::all_of(board.pieces, &Piece::is_car) ? Rules::rush_hour : Rules::klotski;
}

Direction default_exit(Rules rules) {
  return rules == Rules::klotski ? Direction::down : Direction::right;
}

// Rush Hour's own cards call the red car X, so X is taken where A would make no puzzle.
char default_target(const Board& board) {
  const auto has_a_journey = [&](char name) {
    const std::optional<std::size_t> index = board.find(name);
    if (!index) return false;
    const Piece& car = board.pieces[*index];
    return car.lies_along(board.exit) && car.at != goal_of(board, car);
  };
  return board.rules == Rules::rush_hour && !has_a_journey('A') && has_a_journey('X') ? 'X' : 'A';
}

std::string to_text(const Board& board) {
  std::array<char, cell_count> letters{};
  letters.fill('.');
  for (const Piece& piece : board.pieces) {
    piece.for_each_cell([&](Cell cell) { letters[cell] = piece.name; });
  }
  std::string text;
  for (int row = 0; row < board.height; ++row) {
    if (row > 0) text += '/';
    for (Cell cell = cell_at(row, 0); board.contains(cell); ++cell) {
      text += board.walls[cell] ? 'x' : letters[cell];
    }
  }
  const auto add = [&](std::string_view name, std::string_view value) {
    text.append(" ").append(name).append("=").append(value);
  };
  const char target = board.pieces[board.target].name;
  if (target != 'A' || default_target(board) != 'A') add("target", {&target, 1});
  if (board.exit != default_exit(board.rules)) add("exit", name_of(board.exit));
  if (board.rules != default_rules(board)) add("rules", name_of(board.rules));
  if (board.metric != Metric::moves) add("metric", name_of(board.metric));
  return text;
}

}  // namespace puzzlewright::blocks
