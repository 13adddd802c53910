#include <algorithm>
#include <array>
#include <optional>

#include "queens/classic/puzzle.hpp"

namespace puzzlewright::queens::classic {
namespace {

struct Direction {
  std::string_view name;
  int per_file;
  int per_rank;
};

// Along each, the weighted sum of a square's file and rank stays the same.
constexpr std::array<Direction, 4> directions = {
    {{"rank", 0, 1}, {"file", 1, 0}, {"diagonal", 1, 1}, {"diagonal", 1, -1}}};

std::optional<Error> first_attack(int size, const Squares& queens) {
  for (const auto& [name, per_file, per_rank] : directions) {
    std::vector<const Square*> on_line(3 * static_cast<std::size_t>(size));
    for (const Square& queen : queens) {
      const Square*& other = on_line[size + (queen.file * per_file) + (queen.rank * per_rank)];
      if (other != nullptr && *other != queen) {
        return error_at(std::nullopt, "queens-attack", name_of(*other), name_of(queen), name);
      }
      other = &queen;
    }
  }
  return std::nullopt;
}

}  // namespace

Verdict check(const Puzzle& puzzle, std::string_view attempt) {
  using enum Verdict::Status;
  Result<Squares> queens = read_attempt(attempt, puzzle.size);
  if (!queens) return {invalid, queens.error()};
  queens->insert(queens->begin(), puzzle.placed.begin(), puzzle.placed.end());
  if (const std::optional<Error> attack = first_attack(puzzle.size, *queens)) {
    return {wrong, attack};
  }

  std::vector<int> filled(puzzle.size);
  for (const Square queen : *queens) filled[queen.rank] = 1;
  const auto missing = std::ranges::count(filled, 0);
  if (missing > 0) return {incomplete, error_at(std::nullopt, "queens-missing", missing)};
  return {};
}

}  // namespace puzzlewright::queens::classic
