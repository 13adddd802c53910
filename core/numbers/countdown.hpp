#pragma once

#include <optional>

#include "numbers/solver.hpp"

namespace puzzlewright::numbers {

// Countdown scores a near miss too. Adds `distance`, and on a miss `closest`: an expression for the
// nearest total, with as few tiles as any.
class Countdown final : public Solver {
 public:
  using Solver::Solver;

  [[nodiscard]] std::optional<double> fraction() const override { return std::nullopt; }
  void describe(Json& json) const override;

 private:
  Task run() override;

  std::optional<Expression> closest_;
};

}  // namespace puzzlewright::numbers
