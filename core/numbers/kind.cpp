#include "numbers/kind.hpp"

#include <memory>

#include "numbers/countdown.hpp"
#include "numbers/solver.hpp"

namespace puzzlewright::numbers {
namespace {

Algorithm algorithm_named(std::string_view name) {
  if (name == "split") return split;
  if (name == "subsets") return subsets;
  if (name == "combine") return combine;
  return tuned;
}

}  // namespace

JobPtr Kind::solve(const Puzzle& puzzle, const Settings& settings) {
  const Algorithm algorithm = algorithm_named(settings.text("algorithm"));
  if (puzzle.rules == Rules::countdown) {
    return std::make_unique<Countdown>(puzzle, algorithm, level_of(settings));
  }
  return std::make_unique<Solver>(puzzle, algorithm, level_of(settings));
}

}  // namespace puzzlewright::numbers
