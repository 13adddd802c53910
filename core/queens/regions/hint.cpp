#include "queens/regions/search.hpp"

namespace puzzlewright::queens::regions {
namespace {

class Hint final : public TaskJob {
 public:
  Hint(Puzzle puzzle, Squares queens) : puzzle_(std::move(puzzle)), queens_(std::move(queens)) {}

  void describe(Json& answer) const override {
    constexpr std::array units = {"region", "rank", "file"};
    answer.field("completable", completable_).field("remove", remove_).field("place", place_);
    if (place_) answer.field("forced", forced_by_.has_value());
    if (forced_by_) answer.field("unit", units[std::to_underlying(*forced_by_)]);
  }

 private:
  // Replays the queens in order, searching again only when one departs from the solution in hand.
  Task run() override {
    Board board(puzzle_);
    std::optional<Board> solution;
    if (std::popcount(puzzle_.regions_used()) == puzzle_.size) co_await fill(board, solution);
    for (const Square queen : queens_) {
      if (!solution) break;
      if (!solution->is_open(queen)) solution.reset();
      if (board.is_open(queen)) {
        board.place(queen);
        co_await fill(board, solution);
      }
      if (!solution) remove_ = queen;
    }
    completable_ = solution.has_value();
    if (solution && !board.is_full()) advise(board, *solution);
  }

  Task fill(Board board, std::optional<Board>& solution) {
    for (Walk walk(board); !solution && !walk.done();) {
      solution = walk.step();
      ++findings().nodes;
      co_await Spend{1 + puzzle_.size / 8};
    }
  }

  void advise(const Board& board, const Board& solution) {
    const auto [unit, squares] = board.tightest(board.census());
    place_ = solution.first_open(unit);
    if (squares == 1) forced_by_ = unit.type;
  }

  Puzzle puzzle_;
  Squares queens_;
  std::optional<bool> completable_;
  std::optional<Square> place_;
  std::optional<Square> remove_;
  std::optional<Unit::Type> forced_by_;
};

}  // namespace

JobPtr hint(const Puzzle& puzzle, const Settings& settings) {
  const Result<Squares> queens = read_attempt(settings.text("attempt"), puzzle.size);
  if (!queens) return reply([why = queens.error()](Json& json) { json.field("fault", why); });
  return std::make_unique<Hint>(puzzle, *queens);
}

}  // namespace puzzlewright::queens::regions
