// Chooses a search, and joins listing to counting.
#include <algorithm>
#include <utility>

#include "queens/classic/puzzle.hpp"
#include "queens/classic/search.hpp"
#include "queens/count/count.hpp"

namespace puzzlewright::queens::classic {
namespace {

// Lists as many solutions as are wanted with one job, and then counts them all with another.
class ListThenCount final : public Job {
 public:
  ListThenCount(JobPtr lister, JobPtr counter, Share share)
      : lister_(std::move(lister)), counter_(std::move(counter)), share_(share) {}

  bool advance(Budget& budget, Findings& findings) override {
    if (!findings.count_all) return lister_->advance(budget, findings);
    if (lister_ && share_.index == 0 && findings.limit > 0 && !list(budget, findings)) return false;
    lister_.reset();

    const bool over = counter_->advance(budget, counted_);
    findings.nodes += std::exchange(counted_.nodes, 0);
    // What was listed belongs to every share, so only an undivided count may include it.
    findings.count = share_.of == 1 ? std::max(findings.count, counted_.count) : counted_.count;
    return over;
  }

  [[nodiscard]] std::optional<double> fraction() const override {
    return lister_ ? std::nullopt : counter_->fraction();
  }

 private:
  bool list(Budget& budget, Findings& findings) {
    findings.count_all = false;
    const bool over = lister_->advance(budget, findings);
    findings.count_all = true;
    return over;
  }

  JobPtr lister_;
  JobPtr counter_;
  Share share_;
  Findings counted_{.limit = 0, .count_all = true};
};

// Says in the answer what was counted.
class UpToSymmetry final : public Job {
 public:
  explicit UpToSymmetry(JobPtr search) : search_(std::move(search)) {}

  bool advance(Budget& budget, Findings& found) override { return search_->advance(budget, found); }
  [[nodiscard]] std::optional<double> fraction() const override { return search_->fraction(); }
  void describe(Json& answer) const override { answer.field("distinct", "symmetry"); }

 private:
  JobPtr search_;
};

JobPtr search(const Puzzle& puzzle, std::string_view algorithm, bool up_to_symmetry, Share share) {
  const Goal goal(puzzle, up_to_symmetry);
  const bool whole = share.of == 1;
  if (algorithm == "backtrack") return whole ? backtrack(goal) : nullptr;
  if (algorithm == "permutations") return whole ? permutations(goal) : nullptr;
  if (puzzle.placed.empty() && puzzle.size >= smallest_counted && puzzle.size <= largest_counted) {
    JobPtr counter = count_solutions(puzzle.size, up_to_symmetry, share);
    return std::make_unique<ListThenCount>(tuned(goal), std::move(counter), share);
  }
  if (whole) return tuned(goal);
  if (goal.free_ranks() > few_ranks) return nullptr;
  return std::make_unique<ListThenCount>(tuned(goal), exhaustive(goal, share), share);
}

}  // namespace

JobPtr split(const Puzzle& puzzle, const Settings& settings, Share share) {
  if (Squares attacked = clashes(puzzle.size, puzzle.placed); !attacked.empty()) {
    return reply([queens = std::move(attacked)](Json& answer) { answer.field("clashes", queens); });
  }
  const bool up_to_symmetry = settings.text("distinct") == "symmetry";
  JobPtr job = search(puzzle, settings.text("algorithm"), up_to_symmetry, share);
  return job && up_to_symmetry ? std::make_unique<UpToSymmetry>(std::move(job)) : std::move(job);
}

JobPtr solve(const Puzzle& puzzle, const Settings& settings) { return split(puzzle, settings, {}); }

}  // namespace puzzlewright::queens::classic
