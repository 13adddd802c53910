#include "queens/cube/cell.hpp"

#include "common/scanner.hpp"
#include "queens/cube/cube.hpp"
#include "queens/square.hpp"

namespace puzzlewright::queens::cube {
namespace {

bool is_gap(char32_t c) { return is_space(c) || is_one_of(c, U",;()[]\""); }

Result<Cell> read_cell(Scanner& text, int size) {
  const Scanner start = text;
  std::array<int, 3> at{};
  for (int& coordinate : at) {
    const bool is_first = &coordinate == at.data();
    text.skip([](char32_t c) { return c == ' ' || c == '\t'; });
    const bool is_joined = is_first || text.accept(',');
    text.skip([](char32_t c) { return c == ' ' || c == '\t'; });
    if (!is_joined || !is_digit(text.peek())) return fail(start.place(), "cube-unreadable");
    coordinate = read_number(text);
  }
  if (std::ranges::any_of(at, [&](int value) { return value < 1 || value > size; })) {
    return fail(start.place(), "cube-outside", text.since(start), size);
  }
  return Cell{at[0] - 1, at[1] - 1, at[2] - 1};
}

}  // namespace

Cells in_order(Cells cells, int size) {
  std::vector<int> indices;
  for (const Cell cell : cells) indices.push_back(index_of(cell, size));
  std::ranges::sort(indices);
  for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = cell_at(indices[i], size);
  return cells;
}

std::string to_text(std::span<const Cell> cells) {
  std::string text;
  for (const Cell cell : cells) {
    for (const int coordinate : cell.from_one()) text.append(std::to_string(coordinate)) += ',';
    text.back() = ' ';
  }
  if (!text.empty()) text.pop_back();
  return text;
}

Result<Cells> read_cells(std::string_view text, int size) {
  // Enough to show a player's clashes, and few enough to compare in pairs without a pause.
  constexpr std::size_t most = largest * largest;
  Cells cells;
  Scanner scanner(text);
  for (scanner.skip(is_gap); !scanner.done(); scanner.skip(is_gap)) {
    const Place place = scanner.place();
    const Result<Cell> cell = read_cell(scanner, size);
    if (!cell) return std::unexpected(cell.error());
    if (std::ranges::find(cells, *cell) != cells.end()) {
      return fail(place, "cube-repeated", to_text(*cell));
    }
    if (cells.size() == most) return fail(place, "cube-too-many", most);
    cells.push_back(*cell);
  }
  return cells;
}

}  // namespace puzzlewright::queens::cube
