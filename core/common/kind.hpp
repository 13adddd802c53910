// The contract that every kind of puzzle keeps. core/<kind>/kind.hpp defines <kind>::Kind.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/error.hpp"
#include "common/job.hpp"
#include "common/settings.hpp"

namespace puzzlewright {

// A kind's verdict on a run of lines that it must see together to divide into puzzles.
struct Cut {
  struct Context {
    bool ended = false;      // No more lines will join the run, so waiting is no answer.
    bool rows_only = false;  // The layout is "grid".
  };

  int skip = 0;  // Lines to pass over,
  int take = 0;  // and the lines after them that are one puzzle.
  int wait = 0;  // Or else, how many more to gather before asking again.
};

// What one line of an input is, which is all that Reader needs to divide the input into puzzles.
struct LineShape {
  enum class Role : std::uint8_t {
    blank,  // Nothing, or only decoration.
    title,  // Words, not cells.
    row,    // Part of a grid.
    whole,  // A puzzle on one line, or a bad attempt at one.
    head,   // The first line of a puzzle whose rows follow, with or without gaps.
  };
  static constexpr int fewest_cells_in_whole_line = 36;
  static constexpr int any_height = -1;  // The grid runs on to the next empty line.

  Role role = Role::blank;
  int grid_rows = 0;  // For a row: the height of its grid.

  // If set, the line joins a run for this to divide, whatever its role. Each line has its end.
  Cut (*divide)(std::string_view lines, const Cut::Context&) = nullptr;
  bool apart = false;  // It begins a new run.
};

struct Verdict {
  enum class Status : std::uint8_t { correct, incomplete, wrong, invalid };
  Status status = Status::correct;
  std::optional<Error> why{};  // Unless correct. A place refers to the attempt.
};

// Something other than its solutions that a view asks about a puzzle, such as a hint. The player's
// work so far is the setting "attempt". The job's fields are the reply.
template <class Puzzle>
struct Question {
  std::string_view name;
  JobPtr (*ask)(const Puzzle&, const Settings&);
};

template <class K>
concept PuzzleKind =
    requires(std::string_view text, const K::Puzzle& puzzle, const Settings& settings) {
      { K::name } -> std::convertible_to<std::string_view>;
      { K::shape(text) } -> std::same_as<LineShape>;
      // Past parse, code trusts its input.
      { K::parse(text, settings) } -> std::same_as<Result<typename K::Puzzle>>;
      // One line, holding everything that decides which solutions are legal.
      { K::format(puzzle) } -> std::same_as<std::string>;
      // Shares no logic with the search.
      { K::check(puzzle, text) } -> std::same_as<Verdict>;
      // The job keeps no reference to its arguments.
      { K::solve(puzzle, settings) } -> std::same_as<JobPtr>;
      { *K::questions.begin() } -> std::convertible_to<Question<typename K::Puzzle>>;
    };

// The job's one solution is a new puzzle in canonical text, decided by the setting "seed".
template <class K>
concept Generates = PuzzleKind<K> && requires(const Settings& settings) {
  { K::generate(settings) } -> std::same_as<JobPtr>;
};

// One of several parts of a count, each for a different worker.
struct Share {
  std::uint32_t index = 0;
  std::uint32_t of = 1;
};

// The shares' counts add up to that of `solve`, and their solutions, in share order, begin with
// its solutions. Asked only with "countAll". No job means that this search cannot be divided.
template <class K>
concept Splits = PuzzleKind<K> && requires(const K::Puzzle& puzzle, const Settings& settings) {
  { K::split(puzzle, settings, Share{}) } -> std::same_as<JobPtr>;
};

}  // namespace puzzlewright
