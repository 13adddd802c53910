#include <algorithm>
#include <optional>
#include <utility>

#include "common/task.hpp"
#include "queens/classic/endgame.hpp"
#include "queens/classic/repair.hpp"
#include "queens/classic/search.hpp"

namespace puzzlewright::queens::classic {
namespace {

// Always fills the rank or file that has the fewest safe squares.
class Exhaustive : public TaskJob {
 public:
  explicit Exhaustive(Goal goal, Share share = {})
      : goal_(std::move(goal)), board_(goal_.board()), share_(share) {}

  [[nodiscard]] std::optional<double> fraction() const override {
    if (!endgame_ || !findings().count_all) return std::nullopt;
    return endgame_->fraction();
  }

 protected:
  Task run() override { return explore(); }

  // Records every completion of the board, and leaves it as it was.
  Task explore() {
    const std::vector<int> ranks = board_.free_ranks();
    co_await Spend{cost_of(8 * board_.size())};
    if (ranks.empty()) {
      if (share_.index == 0) co_await Spend{goal_.record(board_.files(), findings())};
    } else if (ranks.size() <= Endgame::most_ranks) {
      endgame_.emplace(board_, share_);
      while (!endgame_->over() && findings().wants_more()) {
        co_await Spend{endgame_->step(goal_, findings())};
      }
    } else {
      Squares choices;
      co_await find_tightest_line(ranks, choices);
      for (const Square square : choices) co_await explore_with(square);
    }
    if (!findings().wants_more()) co_await Quit{};
  }

  Task explore_with(Square square) {
    ++findings().nodes;
    board_.put(square);
    co_await explore();
    board_.lift(square);
  }

  Goal& goal() { return goal_; }
  Board& board() { return board_; }

 private:
  Task find_tightest_line(const std::vector<int>& ranks, Squares& choices) const {
    const std::vector<int> files = board_.free_files();
    const std::size_t lines = ranks.size();
    std::vector<int> safe(2 * lines);  // On each rank, then on each file.
    for (std::size_t r = 0; r < lines; ++r) {
      for (std::size_t f = 0; f < lines; ++f) {
        const int count = board_.is_safe({files[f], ranks[r]}) ? 1 : 0;
        safe[r] += count;
        safe[lines + f] += count;
      }
      if (safe[r] == 0) co_return;
      co_await Spend{cost_of(lines)};
    }
    const auto line = static_cast<std::size_t>(std::ranges::min_element(safe) - safe.begin());
    for (std::size_t i = 0; i < lines; ++i) {
      const Square square =
          line < lines ? Square{files[i], ranks[line]} : Square{files[line - lines], ranks[i]};
      if (board_.is_safe(square)) choices.push_back(square);
    }
  }

  Goal goal_;
  Board board_;
  Share share_;
  std::optional<Endgame> endgame_;
};

// On a large board an early mistake can cost exhaustive search for ever. So this takes one solution
// from local search and works outwards from it: first come the solutions that differ in the top two
// free ranks, then in the top three, and so on to all of them. Some twenty leave plenty of room.
class Outward final : public Exhaustive {
 public:
  using Exhaustive::Exhaustive;

  [[nodiscard]] std::optional<double> fraction() const override { return std::nullopt; }

 private:
  Task run() override {
    Files first;
    co_await find_first(first);
    if (first.empty()) co_return;
    first = goal().representative(first);
    const std::vector<int> ranks = board().free_ranks();
    for (const int rank : ranks) board().put({first[rank], rank});
    co_await explore();

    for (auto rank = ranks.rbegin(); rank != ranks.rend(); ++rank) {
      board().lift({first[*rank], *rank});
      for (const int file : board().free_files()) {
        if (file != first[*rank] && board().is_safe({file, *rank})) {
          co_await explore_with({file, *rank});
        }
      }
      co_await Spend{cost_of(board().size())};
    }
  }

  // Only exhaustive search can prove that there is no solution, so the two take turns.
  Task find_first(Files& first) {
    Repair repair(board(), 0);
    co_await Spend{cost_of(8 * board().size())};
    Exhaustive rival(Goal(goal().puzzle()));
    Findings found;
    const std::int64_t turn = 8 * cost_of(board().size() + 1000);
    while (!repair.is_solved()) {
      for (int step = 0; step < turn && !repair.is_solved(); ++step) {
        repair.step();
        ++findings().nodes;
        co_await Spend{};
      }
      if (repair.is_dealing() || repair.is_solved()) continue;
      Budget budget(turn);
      const bool over = rival.advance(budget, found);
      findings().nodes += std::exchange(found.nodes, 0);
      if (over) {
        if (found.count > 0) first = files_in(found.solutions.front());
        co_return;
      }
      co_await Spend{turn};
    }
    first = repair.files();
  }
};

}  // namespace

JobPtr tuned(Goal goal, Share share) {
  if (goal.free_ranks() > few_ranks) return std::make_unique<Outward>(std::move(goal));
  return std::make_unique<Exhaustive>(std::move(goal), share);
}

}  // namespace puzzlewright::queens::classic
