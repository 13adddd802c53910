// Runs the explainer's tasks to their end.
#pragma once

#include <utility>
#include <vector>

#include "sudoku/logic/ladder.hpp"

namespace puzzlewright::sudoku::logic::tests {

class Runner final : public TaskJob {
 public:
  explicit Runner(Task task) : only_task_(std::move(task)) {}

 private:
  Task run() override { return std::move(only_task_); }

  Task only_task_;
};

inline void run_to_end(Task task) {
  Runner runner(std::move(task));
  finish(runner, {});
}

inline std::vector<Step> every_step(const Rung& rung, const Sheet& sheet) {
  Found found{.wants_all = true};
  run_to_end(try_rung(rung, sheet, found));
  return std::move(found.steps);
}

}  // namespace puzzlewright::sudoku::logic::tests
