#include "sudoku/text/bare.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "common/simd.hpp"
#include "sudoku/text/lines.hpp"

namespace puzzlewright::sudoku::reading {
namespace {

constexpr int classic_cells = classic * classic;
constexpr std::size_t row_bytes = classic + 1;

// A line is taken sixteen cells at a time, and the last sixteen overlap the rest.
constexpr std::array chunk_starts = {0, 16, 32, 48, 64, classic_cells - 16};

simd::Bytes chunk_at(std::string_view line, int start) {
  simd::Bytes chunk;
  std::memcpy(&chunk, &line[start], sizeof chunk);
  return chunk;
}

Grid read_bare_line(std::string_view line) {
  Grid grid(Geometry::boxed(classic));
  for (const int start : chunk_starts) {
    const simd::Bytes chunk = chunk_at(line, start);
    const simd::Bytes digits = (chunk - '0') & ~simd::equal(chunk, simd::Bytes{} + '.');
    std::memcpy(&grid[start], &digits, sizeof digits);
  }
  return grid;
}

// How many rows there are, if all are bare and the first could not be a heading. Otherwise 0.
int count_bare_rows(std::string_view text) {
  if (text.size() > classic * row_bytes || text.starts_with("123456789")) return 0;
  int rows = 0;
  for (; !text.empty(); text.remove_prefix(row_bytes), ++rows) {
    if (text.size() < row_bytes || text[classic] != '\n') return 0;
    if (!is_bare_row(text.substr(0, classic))) return 0;
  }
  return rows;
}

}  // namespace

bool is_bare_line(std::string_view line) {
  if (line.size() != classic_cells) return false;
  simd::Bytes others{};
  for (const int start : chunk_starts) {
    const simd::Bytes chunk = chunk_at(line, start);
    others |= static_cast<simd::Bytes>((chunk - '0' > 9) & (chunk != '.'));
  }
  return !simd::any(simd::as_words(others));
}

// With both zeros and dots it might be a date.
bool is_bare_row(std::string_view line) {
  if (line.size() != classic) return false;
  int clues = 0;
  int zeros = 0;
  int dots = 0;
  for (const char c : line) {
    clues += static_cast<int>(c >= '1' && c <= '9');
    zeros += static_cast<int>(c == '0');
    dots += static_cast<int>(c == '.');
  }
  return clues + std::max(zeros, dots) == classic;
}

std::optional<Cut> divide_bare(std::string_view lines, const Cut::Context& context) {
  int empty = 0;
  for (; lines.starts_with('\n'); lines.remove_prefix(1)) ++empty;
  const int rows = count_bare_rows(lines);
  if (rows == 0) return std::nullopt;
  if (rows == classic || context.ended) return Cut{.skip = empty, .take = rows};
  return Cut{.wait = std::min(classic - rows, 5)};
}

std::optional<Grid> read_bare(std::string_view text) {
  std::array<char, classic_cells> joined;
  if (!is_bare_line(text)) {
    if (count_bare_rows(text) != classic) return std::nullopt;
    for (std::size_t row = 0; row < classic; ++row) {
      std::memcpy(&joined[row * classic], &text[row * row_bytes], classic);
    }
    text = {joined.data(), joined.size()};
  }
  return read_bare_line(text);
}

}  // namespace puzzlewright::sudoku::reading
