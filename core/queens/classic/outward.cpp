// On a large board an early mistake can cost exhaustive search for ever. So this takes one solution
// from local search and works outwards from it: first come the solutions that differ in the top two
// free ranks, then in the top three, and so on to all of them. Some twenty leave plenty of room.
#include <ranges>
#include <utility>

#include "queens/classic/exhaustive.hpp"
#include "queens/classic/repair.hpp"
#include "queens/classic/search.hpp"

namespace puzzlewright::queens::classic {
namespace {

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

    for (const int rank : std::views::reverse(ranks)) {
      board().lift({first[rank], rank});
      for (const int file : board().free_files()) {
        if (file != first[rank] && board().is_safe({file, rank})) {
          co_await explore_with({file, rank});
        }
      }
      co_await Spend{cost_of(board().size())};
    }
  }

  // Only exhaustive search can prove that there is no solution, so the two take turns.
  Task find_first(Files& first) {
    Repair repair(board(), 0);
    co_await Spend{cost_of(8 * board().size())};
    const JobPtr rival = exhaustive(Goal(goal().puzzle()));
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
      const bool over = rival->advance(budget, found);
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

JobPtr outward(Goal goal) { return std::make_unique<Outward>(std::move(goal)); }

}  // namespace puzzlewright::queens::classic
