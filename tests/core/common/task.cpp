#include "common/task.hpp"

#include <doctest/doctest.h>

#include <memory>
#include <new>

using namespace puzzlewright;

namespace {

// Counts the leaves of a binary tree, a unit each, and can come to a sudden end at the tenth.
class Leaves final : public TaskJob {
 public:
  enum class Ending : std::uint8_t { natural, quit, out_of_memory };

  Leaves(Ending ending, std::shared_ptr<int> token) : ending_(ending), token_(std::move(token)) {}

 private:
  Task run() override { return descend(5); }

  Task descend(int depth) {
    const std::shared_ptr<int> held = token_;
    if (depth > 0) {
      co_await descend(depth - 1);
      co_await Task();
      co_await descend(depth - 1);
      co_return;
    }
    if (++findings().nodes == 10) {
      if (ending_ == Ending::quit) co_await Quit{};
      if (ending_ == Ending::out_of_memory) throw std::bad_alloc();
    }
    co_await Spend{};
  }

  Ending ending_;
  std::shared_ptr<int> token_;
};

}  // namespace

TEST_CASE("a task pauses when its budget is spent, and goes on where it was") {
  Leaves job(Leaves::Ending::natural, nullptr);
  Findings findings;
  Budget three(3);
  CHECK_FALSE(job.advance(three, findings));
  CHECK(findings.nodes == 3);
  CHECK(finish(job, findings).nodes == 32);
}

TEST_CASE("a task that ends suddenly leaves nothing behind") {
  const auto token = std::make_shared<int>();
  Findings findings;
  Budget budget(Budget::unlimited);
  SUBCASE("by quitting") {
    Leaves job(Leaves::Ending::quit, token);
    CHECK(job.advance(budget, findings));
  }
  SUBCASE("by running out of memory") {
    Leaves job(Leaves::Ending::out_of_memory, token);
    CHECK_THROWS_AS(job.advance(budget, findings), std::bad_alloc);
  }
  CHECK(findings.nodes == 10);
  CHECK(token.use_count() == 1);
}
