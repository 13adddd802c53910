#include <optional>
#include <utility>

#include "common/task.hpp"
#include "queens/classic/position.hpp"
#include "queens/classic/search.hpp"

namespace puzzlewright::queens::classic {
namespace {

class Hint final : public TaskJob {
 public:
  Hint(const Puzzle& puzzle, const Settings& settings)
      : size_(puzzle.size), given_(puzzle.placed.size()), position_(puzzle, settings) {}

  void describe(Json& json) const override {
    json.field("fault", position_.fault).field("completable", completable_);
    json.field("place", place_).field("forced", forced_).field("remove", remove_);
  }

 private:
  Task run() override {
    if (position_.fault) co_return;
    Files solution;
    co_await complete_first(position_.queens.size(), solution);
    completable_ = !solution.empty();
    co_await (solution.empty() ? find_mistake() : find_move(solution));
  }

  // Leaves `solution` empty if the first so many queens have no completion.
  Task complete_first(std::size_t count, Files& solution) const {
    Puzzle puzzle{size_, position_.queens};
    puzzle.placed.resize(count);
    if (!clashes(size_, puzzle.placed).empty()) co_return;
    const JobPtr search = tuned(Goal(std::move(puzzle)));
    Findings found;
    co_await complete(*search, found);
    if (found.count > 0) solution = files_in(found.solutions.front());
  }

  // No queen can mend a position, so bisection finds the shortest beginning that is lost.
  Task find_mistake() {
    std::size_t low = given_;
    std::size_t lost = position_.queens.size();
    while (low < lost) {
      const std::size_t middle = (low + lost) / 2;
      Files solution;
      co_await complete_first(middle, solution);
      if (solution.empty()) {
        lost = middle;
      } else {
        low = middle + 1;
      }
      co_await Spend{cost_of(8 * size_)};
    }
    if (lost > given_) remove_ = position_.queens[lost - 1];
  }

  // The solution's queen on the rank with the fewest safe squares.
  Task find_move(const Files& solution) {
    constexpr int plenty = 16;
    const Board board(size_, position_.queens);
    const std::vector<int> files = board.free_files();
    int fewest = plenty + 1;
    Square best;
    for (const int rank : board.free_ranks()) {
      int safe = 0;
      std::size_t seen = 0;
      for (; seen < files.size() && safe < plenty; ++seen) {
        safe += board.is_safe({files[seen], rank}) ? 1 : 0;
      }
      if (safe < fewest) best = {solution[rank], rank};
      fewest = std::min(fewest, safe);
      co_await Spend{cost_of(seen)};
    }
    if (files.empty()) co_return;
    place_ = best;
    forced_ = fewest == 1;
  }

  int size_;
  std::size_t given_;
  Position position_;
  std::optional<bool> completable_;
  std::optional<Square> place_;
  std::optional<bool> forced_;
  std::optional<Square> remove_;
};

}  // namespace

JobPtr hint(const Puzzle& puzzle, const Settings& settings) {
  return std::make_unique<Hint>(puzzle, settings);
}

}  // namespace puzzlewright::queens::classic
