// The rules, stated for one pair of squares at a time.
#include <algorithm>
#include <bit>
#include <cstdlib>

#include "queens/regions/regions.hpp"

namespace puzzlewright::queens::regions {
namespace {

// What forbids queens on both of two squares, or nothing.
std::string_view conflict(const Puzzle& puzzle, Square a, Square b) {
  if (a == b) return "";
  if (a.rank == b.rank) return "rank";
  if (a.file == b.file) return "file";
  if (puzzle.region_of(a) == puzzle.region_of(b)) return "region";
  if (std::abs(a.rank - b.rank) == 1 && std::abs(a.file - b.file) == 1) return "corner";
  return "";
}

}  // namespace

Verdict check(const Puzzle& puzzle, std::string_view attempt) {
  using enum Verdict::Status;
  const Result<Squares> queens = read_attempt(attempt, puzzle.size);
  if (!queens) return {invalid, queens.error()};

  for (auto later = queens->begin(); later != queens->end(); ++later) {
    for (auto earlier = queens->begin(); earlier != later; ++earlier) {
      const std::string_view shared = conflict(puzzle, *earlier, *later);
      if (shared.empty()) continue;
      return {wrong,
              error_at(std::nullopt, "regions-clash", name_of(*earlier), name_of(*later), shared)};
    }
  }
  if (const auto missing = puzzle.size - std::ssize(*queens); missing > 0) {
    return {incomplete, error_at(std::nullopt, "regions-missing", missing)};
  }
  if (const int count = std::popcount(puzzle.regions_used()); count != puzzle.size) {
    return {wrong, error_at(std::nullopt, "regions-count", count, puzzle.size)};
  }
  return {};
}

JobPtr play(const Puzzle& puzzle, const Settings& settings) {
  Result<Squares> attempt = read_attempt(settings.text("attempt"), puzzle.size);
  return reply([puzzle = puzzle, attempt = std::move(attempt)](Json& json) {
    const Squares queens = attempt.value_or(Squares{});
    Squares clashes;
    Squares attacked;
    for (int i = 0; i < puzzle.size * puzzle.size; ++i) {
      const Square square{i % puzzle.size, i / puzzle.size};
      const auto attacks = [&](Square queen) { return !conflict(puzzle, queen, square).empty(); };
      if (std::ranges::none_of(queens, attacks)) continue;
      (std::ranges::count(queens, square) > 0 ? clashes : attacked).push_back(square);
    }
    json.field("rules", "regions").field("size", puzzle.size);
    json.field("clashes", clashes).field("attacked", attacked);
    if (!attempt) json.field("fault", attempt.error());
  });
}

}  // namespace puzzlewright::queens::regions
