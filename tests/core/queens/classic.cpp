#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "common/random.hpp"
#include "queens/classic/search.hpp"

namespace puzzlewright::queens::classic {
namespace {

using Solutions = std::vector<std::string>;

constexpr Findings every_solution() { return {.limit = 1000, .count_all = true}; }

Solutions sorted_solutions(const JobPtr& job) {
  Solutions solutions = finish(*job, every_solution()).solutions;
  std::ranges::sort(solutions);
  return solutions;
}

// Up to so many queens, none attacking another.
Puzzle random_puzzle(Random& random, int size, std::size_t queens) {
  Puzzle puzzle{size};
  Board board(size, {});
  for (int draw = 0; draw < 50 * size && puzzle.placed.size() < queens; ++draw) {
    const Square at{static_cast<int>(random.below(size)), static_cast<int>(random.below(size))};
    if (!board.is_safe(at)) continue;
    board.put(at);
    puzzle.placed.push_back(at);
  }
  std::ranges::sort(puzzle.placed);
  return puzzle;
}

// Counts orbits by turning and mirroring each solution in full.
std::size_t orbits_among(const Solutions& solutions) {
  std::set<std::string> seen;
  std::size_t orbits = 0;
  for (const std::string& solution : solutions) {
    if (!seen.contains(solution)) ++orbits;
    Files files = files_in(solution);
    const int size = static_cast<int>(files.size());
    for (int image = 0; image < 8; ++image) {
      if (image == 4) std::ranges::reverse(files);
      const Files before = files;
      for (int rank = 0; rank < size; ++rank) files[before[rank]] = size - 1 - rank;
      seen.insert(files_text(files));
    }
  }
  return orbits;
}

void check_some_solutions(const JobPtr& job, const Puzzle& puzzle, std::uint64_t wanted) {
  const Solutions solutions = finish(*job, {.limit = wanted}).solutions;
  CHECK(std::set(solutions.begin(), solutions.end()).size() == wanted);
  for (const std::string& solution : solutions) {
    CHECK(check(puzzle, solution).status == Verdict::Status::correct);
  }
}

std::string asked(decltype(hint) question, const Puzzle& puzzle, const std::string& attempt) {
  const JobPtr job = question(puzzle, Settings({{"attempt", attempt}}));
  finish(*job, {});
  std::string text;
  {
    Json json(text);
    job->describe(json);
  }
  std::erase(text, '"');
  return text;
}

}  // namespace

TEST_CASE("every search finds the same completions, and one of each orbit") {
  Random random(8);
  for (int trial = 0; trial < 90; ++trial) {
    const int size = 1 + (trial % 9);
    const Puzzle puzzle = random_puzzle(random, size, random.below(3) + std::max(size - 7, 0));
    INFO(format(puzzle));
    const Solutions all = sorted_solutions(permutations(Goal(puzzle)));
    const Solutions distinct = sorted_solutions(permutations(Goal(puzzle, true)));
    CHECK(distinct.size() == orbits_among(all));
    CHECK(distinct.size() == orbits_among(distinct));
    for (const bool up_to_symmetry : {false, true}) {
      const Goal goal(puzzle, up_to_symmetry);
      const Solutions& expected = up_to_symmetry ? distinct : all;
      CHECK(sorted_solutions(backtrack(goal)) == expected);
      CHECK(sorted_solutions(exhaustive(goal)) == expected);
      CHECK(sorted_solutions(outward(goal)) == expected);
    }
  }
}

TEST_CASE("the shares of a board add up, and the first lists its solutions") {
  Random random(9);
  for (int trial = 0; trial < 40; ++trial) {
    const Puzzle puzzle = random_puzzle(random, 1 + (trial % 9), random.below(3));
    const Settings settings({{"distinct", trial % 2 == 0 ? "all" : "symmetry"}});
    INFO(format(puzzle));
    const Findings wanted{.limit = 3, .count_all = true};
    const Findings whole = finish(*solve(puzzle, settings), wanted);
    CHECK(whole.count == finish(*backtrack(Goal(puzzle, trial % 2 != 0)), wanted).count);
    std::uint64_t count = 0;
    for (std::uint32_t index = 0; index < 3; ++index) {
      const Findings found = finish(*split(puzzle, settings, {index, 3}), wanted);
      CHECK(found.solutions == (index == 0 ? whole.solutions : Solutions{}));
      count += found.count;
    }
    CHECK(count == whole.count);
  }
}

TEST_CASE("a count is never below what is listed, and its progress never falls") {
  for (const Puzzle& puzzle : {Puzzle{9}, Puzzle{11, {{3, 0}}}}) {
    const JobPtr job = solve(puzzle, {});
    Findings found{.limit = 50, .count_all = true};
    double done = 0;
    for (Budget budget(1); !job->advance(budget, found); budget = Budget(1)) {
      REQUIRE(found.count >= found.solutions.size());
      REQUIRE(job->fraction().value_or(0) >= done - 1e-9);
      done = job->fraction().value_or(0);
    }
    CHECK(done > 0.5);
  }
}

TEST_CASE("large boards have several solutions, however many queens are placed") {
  Random random(10);
  for (const int size : {33, 65, 300}) {
    for (const int placed : {0, size / 2}) {
      const Puzzle puzzle = random_puzzle(random, size, placed);
      check_some_solutions(tuned(Goal(puzzle, size == 65)), puzzle, 4);
    }
  }
  const Puzzle just_past_the_endgame = random_puzzle(random, 70, 3);
  check_some_solutions(exhaustive(Goal(just_past_the_endgame)), just_past_the_endgame, 2);
}

TEST_CASE("a large board is proved to have no completion when a rank or a file is covered") {
  // Rank 1 is left empty, and a queen goes above each of its squares that is still safe.
  Puzzle puzzle{200};
  Board board(200, {});
  for (int file = 0; file < 200; ++file) {
    for (int rank = 1; rank < 200 && board.is_safe({file, 0}); ++rank) {
      if (!board.is_safe({file, rank})) continue;
      board.put({file, rank});
      puzzle.placed.push_back({file, rank});
    }
  }
  REQUIRE(board.free_ranks().size() > 64);
  CHECK(finish(*tuned(Goal(puzzle)), {}).count == 0);
  for (Square& queen : puzzle.placed) std::swap(queen.file, queen.rank);
  CHECK(finish(*tuned(Goal(puzzle)), {}).count == 0);
}

TEST_CASE("play marks clashes and attacked squares") {
  CHECK(asked(play, {2, {{0, 0}}}, "a1 b2") ==
        "{rules:classic,size:2,clashes:[{file:0,rank:0},{file:1,rank:1}],"
        "attacked:[{file:1,rank:0},{file:0,rank:1}]}");
  CHECK(asked(play, {33}, "a1") == "{rules:classic,size:33,clashes:[],attacked:[]}");
}

TEST_CASE("a hint is a move that keeps a completion, or the first that lost it") {
  CHECK(asked(hint, {4}, "b1") == "{completable:true,place:{file:3,rank:1},forced:true}");
  CHECK(asked(hint, {4}, "").ends_with("rank:0},forced:false}"));
  CHECK(asked(hint, {4}, "b1 d2 a3 c4") == "{completable:true}");
  CHECK(asked(hint, {8}, "a1 e2 b4 h3") == "{completable:false,remove:{file:1,rank:3}}");
  CHECK(asked(hint, {8}, "d1 d2 a3") == "{completable:false,remove:{file:3,rank:1}}");
  CHECK(asked(hint, {4, {{0, 0}}}, "c2") == "{completable:false}");
  CHECK(asked(hint, {4}, "e1").starts_with("{fault:{code:off-board"));
}

}  // namespace puzzlewright::queens::classic
