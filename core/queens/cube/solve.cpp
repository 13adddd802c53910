#include "queens/cube/cube.hpp"
#include "queens/cube/search.hpp"

namespace puzzlewright::queens::cube {
namespace {

struct Effort {
  std::int64_t drift_tries;  // Shared among the starts.
  std::int64_t proof_steps;
};

// The quick ways come first, so that a search stopped early has a good set to show.
class Tuned : public Search {
 public:
  Tuned(int size, Cells kept, Effort effort) : Search(size, std::move(kept)), effort_(effort) {}

 protected:
  Task run() override {
    constexpr int furthest_modulus = 6;
    std::vector<Cells> starts = {kept()};
    for (int modulus = std::max(size() - furthest_modulus, 2);
         modulus <= size() + furthest_modulus && !optimal(); ++modulus) {
      Cells queens;
      co_await cut_plane(*this, modulus, queens);
      if (!queens.empty()) starts.push_back(std::move(queens));
    }
    for (const Cells& start : starts) co_await drift(*this, start, glance(), random_);
    if (!optimal()) co_await prove(*this, effort_.proof_steps);
    for (const Cells& start : starts) {
      if (!optimal())
        co_await drift(*this, start, effort_.drift_tries / std::ssize(starts), random_);
    }
  }

 private:
  // Enough tries to fill the gaps in a start.
  [[nodiscard]] std::int64_t glance() const { return 30 * size() * size() * size(); }

  Effort effort_;
  Random random_{1};
};

class Hint final : public Tuned {
 public:
  Hint(int size, Cells kept)
      : Tuned(size, std::move(kept), {.drift_tries = 4'000'000, .proof_steps = 1'000'000}) {}

  void describe(Json& answer) const override {
    answer.field("most", best().size()).field("proved", optimal());
    if (best().size() > kept().size()) answer.field("place", best()[kept().size()].from_one());
  }

 private:
  // No set includes queens that clash, so then the most is 0.
  Task run() override {
    for (std::size_t i = 0; i < kept().size(); ++i) {
      if (attacked_by(std::span(kept()).first(i), kept()[i])) {
        declare_optimal();
        co_return;
      }
      co_await Spend{size()};
    }
    co_await Tuned::run();
  }
};

}  // namespace

JobPtr solve(const Puzzle& puzzle, const Settings& settings) {
  if (settings.text("algorithm", "tuned") != "tuned") return backtrack(puzzle.size);
  return std::make_unique<Tuned>(
      puzzle.size, Cells{}, Effort{.drift_tries = 80'000'000, .proof_steps = Budget::unlimited});
}

JobPtr hint(const Puzzle& puzzle, const Settings& settings) {
  const Result<Cells> queens = read_cells(settings.text("attempt"), puzzle.size);
  if (!queens) return reply([why = queens.error()](Json& json) { json.field("fault", why); });
  return std::make_unique<Hint>(puzzle.size, *queens);
}

}  // namespace puzzlewright::queens::cube
