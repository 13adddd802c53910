#include "numbers/solver.hpp"

namespace puzzlewright::numbers {

Solver::Solver(const Puzzle& puzzle, const Settings& settings)
    : puzzle_(puzzle),
      hand_(puzzle.numbers),
      algorithm_(split),
      collector_(*this, puzzle.rules, level_of(settings),
                 puzzle.numbers.size() <= 5 ? Order::simplest_first : Order::as_found) {}

Task Solver::run() {
  const int most = size_of(hand_.all());
  for (int size = puzzle_.rules == Rules::countdown ? 1 : most; size <= most; ++size) {
    for (const Subset tiles : hand_.subsets(hand_.all())) {
      if (size_of(tiles) != size) continue;
      const Search search{hand_, tiles, puzzle_.target, puzzle_.rules, collector_, done_};
      co_await algorithm_(search);
    }
    co_await collector_.flush();
  }
}

}  // namespace puzzlewright::numbers
