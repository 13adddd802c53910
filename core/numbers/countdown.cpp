#include "numbers/countdown.hpp"

#include <utility>

#include "numbers/nearest.hpp"

namespace puzzlewright::numbers {

void Countdown::describe(Json& json) const {
  if (count() > 0) json.field("distance", 0);
  if (!closest_) return;
  // No further than the target is from a tile, and both have at most 18 digits.
  json.field("distance", abs(closest_->value() - puzzle().target).small_integer());
  json.field("closest", closest_->text());
}

Task Countdown::run() {
  co_await Solver::run();
  if (count() > 0) co_return;

  Nearest nearest(puzzle(), Nearest::Sides::nearer);
  Findings none;
  co_await complete(nearest, none);
  const auto shortfall = [&](const Expression& miss) {
    return std::pair(abs(miss.value() - puzzle().target), miss.nodes().size());
  };
  std::optional<Expression> closest;
  for (const std::optional<Rational>* total : {&nearest.below(), &nearest.above()}) {
    if (!*total) continue;
    Solver solver({puzzle().numbers, **total, Rules::countdown}, tuned, Level::algebraic);
    Findings found;
    co_await complete(solver, found);
    const Expression miss = solver.solution(0);
    if (!closest || shortfall(miss) < shortfall(*closest)) closest = miss;
  }
  closest_ = std::move(closest);
}

}  // namespace puzzlewright::numbers
