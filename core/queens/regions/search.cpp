#include "queens/regions/search.hpp"

namespace puzzlewright::queens::regions {
namespace {

class Tuned final : public Search {
 public:
  using Search::Search;

 private:
  Task explore() override {
    for (Walk walk{Board(puzzle())}; !walk.done();) {
      const std::optional<Board> full = walk.step();
      ++findings().nodes;
      if (full && !found([&] { return full->to_text(); })) co_await Quit{};
      co_await Spend{1 + puzzle().size / 8};
    }
  }
};

}  // namespace

std::optional<Board> Walk::step() {
  Board board = stack_.back();
  stack_.pop_back();
  if (board.is_full()) return board;

  const Census census = board.census();
  const auto [unit, squares] = board.tightest(census, failures_);
  if (squares == 0 || (squares > 1 && !board.can_be_matched(census))) {
    ++failures_[unit.id()];
    return std::nullopt;
  }
  const Square square = board.first_open(unit);
  if (squares > 1) stack_.emplace_back(board).close(square);
  stack_.emplace_back(board).place(square);
  return std::nullopt;
}

JobPtr solve(const Puzzle& puzzle, const Settings& settings) {
  if (const int count = std::popcount(puzzle.regions_used()); count != puzzle.size) {
    return reply([count](Json& answer) { answer.field("regions", count).field("unique", false); });
  }
  const std::string_view algorithm = settings.text("algorithm");
  if (algorithm == "backtrack") return backtrack(puzzle);
  if (algorithm == "permutations") return permutations(puzzle);
  return std::make_unique<Tuned>(puzzle);
}

}  // namespace puzzlewright::queens::regions
