#include "queens/classic/exhaustive.hpp"

#include <algorithm>

#include "queens/classic/search.hpp"

namespace puzzlewright::queens::classic {

std::optional<double> Exhaustive::fraction() const {
  if (!endgame_ || !findings().count_all) return std::nullopt;
  return endgame_->fraction();
}

Task Exhaustive::explore() {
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

Task Exhaustive::explore_with(Square square) {
  ++findings().nodes;
  board_.put(square);
  co_await explore();
  board_.lift(square);
}

Task Exhaustive::find_tightest_line(const std::vector<int>& ranks, Squares& choices) const {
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

JobPtr exhaustive(Goal goal, Share share) {
  return std::make_unique<Exhaustive>(std::move(goal), share);
}

}  // namespace puzzlewright::queens::classic
