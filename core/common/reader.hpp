// Divides an input into the texts of its puzzles, holding no more of it than it has been fed.
//
// A line that is a whole puzzle stands alone, and rows gather into grids. Titles are passed over at
// the top of the input and above a grid. Anywhere else they are handed on as puzzles, for the
// parser to refuse: a bad line is never dropped in silence. A grid whose height is not known
// beforehand ends at an empty line or, if it began with a head, at the next head or title. A kind
// whose lines only make sense together has them gathered into a run, and divides that itself.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/kind.hpp"

namespace puzzlewright {

// Far above any puzzle. web/engine/lines.ts relies on this to cut off an endless line.
constexpr std::size_t longest_record = 100'000;

struct Record {
  std::string text;
  std::uint32_t line = 1;  // Where it begins in the input.

  bool operator==(const Record&) const = default;
};

class Reader {
 public:
  using Shape = LineShape (*)(std::string_view);

  // `layout` is "lines" or "grid" to overrule `shape`, or empty.
  Reader(Shape shape, std::string_view layout) : shape_(shape), layout_(layout) {}

  // Takes whole lines; only the input's last may lack its line end.
  void feed(std::string_view lines);
  void close() { closed_ = true; }
  [[nodiscard]] bool closed() const { return closed_; }

  // Nothing means that more input is needed or, once closed, that there is no more.
  std::optional<Record> next();

 private:
  Record take_line();
  void sort_line(Record line);
  void add_row(Record row, std::size_t height);
  void add_open_row(Record row, bool is_head);
  void add_to_run(const Record& line, const LineShape& shape);
  void divide_run(bool ended);
  [[nodiscard]] std::size_t bytes_in_run(int lines) const;
  Record take_from_run(int lines);
  void end_grid(std::size_t rows);
  void release_titles();
  [[nodiscard]] std::size_t rows_before_last_gap() const;

  Shape shape_;
  std::string layout_;
  std::string input_;
  std::size_t position_ = 0;
  std::uint32_t lines_read_ = 0;
  bool closed_ = false;
  bool at_top_ = true;
  bool ends_at_gap_ = false;
  std::vector<Record> titles_;
  std::vector<Record> rows_;
  Record run_;
  int run_lines_ = 0;
  int lines_to_show_ = 1;
  decltype(LineShape::divide) divide_ = nullptr;
  std::deque<Record> ready_;
};

}  // namespace puzzlewright
