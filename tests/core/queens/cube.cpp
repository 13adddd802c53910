#include "queens/cube/cube.hpp"

#include <doctest/doctest.h>

#include <string>

#include "common/random.hpp"
#include "queens/cube/cell.hpp"
#include "queens/cube/search.hpp"

namespace puzzlewright::queens::cube {
namespace {

using Status = Verdict::Status;

std::string fields_of(const Job& job) {
  std::string text;
  Json json(text);
  job.describe(json);
  return text.substr(1);
}

std::string ask(auto question, int size, std::string attempt) {
  const JobPtr job = question(Puzzle{size}, Settings({{"attempt", std::move(attempt)}}));
  finish(*job, {});
  return fields_of(*job);
}

// The proof with no record to start from, so that a bound that cuts too much loses the answer.
class BareProof final : public Search {
 public:
  using Search::Search;

 private:
  Task run() override { return prove(*this, Budget::unlimited); }
};

std::size_t most_by_trying_all(int size, Cells& queens, int first = 0) {
  std::size_t most = queens.size();
  for (int index = first; index < size * size * size; ++index) {
    if (attacked_by(queens, cell_at(index, size))) continue;
    queens.push_back(cell_at(index, size));
    most = std::max(most, most_by_trying_all(size, queens, index + 1));
    queens.pop_back();
  }
  return most;
}

}  // namespace

TEST_CASE("cube: small cubes are proved, as the textbook search proves them") {
  for (int size = 1; size <= 4; ++size) {
    const JobPtr tuned = solve({size}, {});
    const JobPtr textbook = solve({size}, Settings({{"algorithm", "backtrack"}}));
    CHECK(check({size}, finish(*tuned, {}).solutions.at(0)).status == Status::correct);
    CHECK(check({size}, finish(*textbook, {}).solutions.at(0)).status == Status::correct);
    CHECK(fields_of(*tuned) == fields_of(*textbook));
  }
  BareProof proof(5, {});
  finish(proof, {});
  CHECK(fields_of(proof) == R"("queens":13,"optimal":true,"bound":13)");
}

TEST_CASE("cube: the proof agrees with trying everything, around any queens that are kept") {
  Random random(1);
  for (int trial = 0; trial < 30; ++trial) {
    const int size = 3 + trial % 3;
    Cells kept;
    while (std::ssize(kept) < 2 * size - 5) {
      const Cell cell = cell_at(static_cast<int>(random.below(size * size * size)), size);
      if (!attacked_by(kept, cell)) kept.push_back(cell);
    }
    BareProof proof(size, kept);
    finish(proof, {});
    CHECK_MESSAGE(proof.best().size() == most_by_trying_all(size, kept), to_text(kept));
  }
}

TEST_CASE("cube: a queen in every pillar ends the search, and a stopped one keeps its best") {
  const JobPtr full = solve({11}, {});
  CHECK(check({11}, finish(*full, {}).solutions.at(0)).status == Status::correct);
  CHECK(fields_of(*full) == R"("queens":121,"optimal":true,"bound":121)");

  const JobPtr stopped = solve({10}, {});
  Budget budget(20'000);
  Findings found;
  CHECK_FALSE(stopped->advance(budget, found));
  CHECK(check({10}, found.solutions.at(0)).status == Status::correct);
  CHECK(fields_of(*stopped) == R"("queens":91,"optimal":false,"bound":100)");
}

TEST_CASE("cube: attempts are judged") {
  const auto code = [](std::string_view attempt) {
    return check({3}, attempt).why.value_or(Error{}).code;
  };
  CHECK(code("2,2,2").empty());
  CHECK(code("") == "cube-room");
  CHECK(code("(1, 1, 1); (2, 3, 1)") == "cube-room");
  CHECK(code("1,1,1 3,3,3") == "cube-attack");
  CHECK(code("1,3,1 3,3,3") == "cube-attack");
  CHECK(code("1,1,1 1,1,1") == "cube-repeated");
  CHECK(code("1,1,99999999999") == "cube-outside");
  CHECK(code("0,1,1") == "cube-outside");
  CHECK(code("1,1 2,3,1") == "cube-unreadable");
  CHECK(check({3}, "1,1,1 b4").why.value_or(Error{}).place == Place{1, 7});
}

TEST_CASE("cube: play and hint") {
  CHECK(ask(play, 2, "1,1,1 2,2,2")
            .starts_with(
                R"("rules":"cube","size":2,"clashes":[[1,1,1],[2,2,2]],"attacked":[[2,1,1],)"));
  CHECK(ask(play, 9, "1,1,1").ends_with(R"("clashes":[],"attacked":[])"));
  CHECK(ask(play, 3, "1,1").contains(R"("fault":{"code":"cube-unreadable")"));
  CHECK(ask(hint, 3, "1,1").starts_with(R"("fault":)"));
  CHECK(ask(hint, 3, "2,2,2") == R"("most":1,"proved":true)");
  CHECK(ask(hint, 3, "1,1,1 1,1,2") == R"("most":0,"proved":true)");
  CHECK(ask(hint, 3, "1,1,1").starts_with(R"("most":4,"proved":true,"place":[)"));
  CHECK(ask(hint, 11, "5,2,7").starts_with(R"("most":121,"proved":true,"place":[)"));
}

}  // namespace puzzlewright::queens::cube
