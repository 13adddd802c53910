#include "sudoku/diagnosis/inquiry.hpp"

#include <utility>

#include "sudoku/search.hpp"

namespace puzzlewright::sudoku {

Cells filled_cells(const Grid& grid) {
  Cells cells;
  for (int cell = 0; cell < grid.size(); ++cell) {
    if (grid[cell] != 0) cells.push_back(cell);
  }
  return cells;
}

// Searches draw on a meter that is topped up in equal instalments, so that where an allowance runs
// out does not depend on how the job is sliced.
Task Inquiry::probe(Grid grid, std::uint64_t limit) {
  constexpr std::int64_t instalment = 256;
  found_ = {.limit = limit};
  if (gave_up()) co_return;
  const JobPtr job = search(grid);
  meter_.spend(grid.size() / 16);
  while (!gave_up() && !job->advance(meter_, found_)) {
    meter_.spend(-instalment);
    allowance_ -= instalment;
    co_await Spend{instalment};
  }
  findings().nodes += found_.nodes;
}

Task Inquiry::probe_with(const Grid& grid, Cell cell, Digit digit, std::uint64_t limit) {
  Grid changed = grid;
  changed[cell] = digit;
  return probe(std::move(changed), limit);
}

Task Inquiry::find_removable(const Grid& grid, Cells cells, std::uint64_t limit,
                             std::optional<Cells>& result) {
  Cells removable;
  for (const Cell cell : cells) {
    co_await probe_with(grid, cell, 0, limit);
    if (gave_up()) co_return;
    if (found_.count == 1) removable.push_back(cell);
  }
  result = std::move(removable);
}

}  // namespace puzzlewright::sudoku
