// Judges a player's queens by the lines they stand on, which no search looks at.
#include "queens/cube/cell.hpp"
#include "queens/cube/cube.hpp"

namespace puzzlewright::queens::cube {
namespace {

// For each cell, the first queen to attack it. A queen does not attack its own cell.
class Attacks {
 public:
  Attacks(const Cells& queens, int size) : size_(size), by_(size * size * size) {
    for (const Cell& queen : queens) {
      for (const Cell step : steps) cast(queen, step);
    }
  }

  [[nodiscard]] const Cell* on(Cell cell) const { return by_[index_of(cell, size_)]; }

 private:
  void cast(const Cell& queen, Cell step) {
    for (Cell at = queen;;) {
      at = {at.x + step.x, at.y + step.y, at.z + step.z};
      if (std::min({at.x, at.y, at.z}) < 0 || std::max({at.x, at.y, at.z}) >= size_) return;
      if (on(at) == nullptr) by_[index_of(at, size_)] = &queen;
    }
  }

  int size_;
  std::vector<const Cell*> by_;
};

}  // namespace

Verdict check(const Puzzle& puzzle, std::string_view attempt) {
  using enum Verdict::Status;
  const int size = puzzle.size;
  const auto written = read_cells(attempt, size);
  if (!written) return {invalid, written.error()};

  const Cells queens = queens_in(attempt, size);
  const Attacks attacks(queens, size);
  for (std::size_t i = 0; i < queens.size(); ++i) {
    if (const Cell* other = attacks.on(queens[i]); other != nullptr && other < &queens[i]) {
      return {wrong,
              error_at((*written)[i].place, "cube-attack", to_text(*other), to_text(queens[i]))};
    }
  }
  for (int index = 0; index < size * size * size; ++index) {
    const Cell cell = cell_at(index, size);
    if (attacks.on(cell) == nullptr && std::ranges::find(queens, cell) == queens.end()) {
      return {incomplete, error_at(std::nullopt, "cube-room")};
    }
  }
  return {};
}

JobPtr play(const Puzzle& puzzle, const Settings& settings) {
  const int size = puzzle.size;
  return reply([size, queens = queens_in(settings.text("attempt"), size)](Json& json) {
    constexpr int largest_shaded = 8;
    const Attacks attacks(queens, size);
    std::vector<std::array<int, 3>> cells;
    for (const Cell queen : queens) {
      if (attacks.on(queen) != nullptr) cells.push_back(queen.from_one());
    }
    json.field("rules", "cube").field("size", size).field("clashes", cells);

    cells.clear();
    for (int index = 0; size <= largest_shaded && index < size * size * size; ++index) {
      const Cell cell = cell_at(index, size);
      if (attacks.on(cell) != nullptr && std::ranges::find(queens, cell) == queens.end()) {
        cells.push_back(cell.from_one());
      }
    }
    json.field("attacked", cells);
  });
}

}  // namespace puzzlewright::queens::cube
