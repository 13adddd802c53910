#include "common/reader.hpp"

#include <algorithm>
#include <utility>

#include "common/scanner.hpp"

namespace puzzlewright {
namespace {

// More lines of words than this are not a heading but the wrong file.
constexpr std::size_t most_titles = 20;

// A grid of any height is cut off here, so that an endless input is never held in full.
constexpr std::size_t most_rows = 1000;

// In lines: more than a grid takes, unless its rows are wrapped.
constexpr int long_run = 100;

// A spreadsheet saves an empty line as its separators.
bool is_empty(std::string_view line) {
  return Scanner(line).skip([](char32_t c) { return is_one_of(c, U" \t,;"); }) == line;
}

}  // namespace

void Reader::feed(std::string_view lines) {
  input_.erase(0, std::exchange(position_, 0));
  input_ += lines;
}

std::optional<Record> Reader::next() {
  while (ready_.empty() && position_ < input_.size()) sort_line(take_line());
  if (ready_.empty() && closed_) {
    divide_run(true);
    end_grid(rows_.size());
    release_titles();
  }
  if (ready_.empty()) return std::nullopt;
  Record record = std::move(ready_.front());
  ready_.pop_front();
  return record;
}

Record Reader::take_line() {
  const std::string_view rest = std::string_view(input_).substr(position_);
  const std::string_view text(
      rest.begin(), std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; }));
  const std::size_t line_end = rest.substr(text.size()).starts_with("\r\n") ? 2 : 1;
  position_ = std::min(position_ + text.size() + line_end, input_.size());
  return {std::string(text), ++lines_read_};
}

void Reader::sort_line(Record line) {
  using enum LineShape::Role;
  // It is only going to be refused, so it is not worth a look, nor gathering with others.
  const bool hopeless = line.text.size() > longest_record && !at_comment(Scanner(line.text));
  LineShape shape = hopeless ? LineShape{whole} : shape_(line.text);
  if (shape.divide != nullptr && layout_ != "lines") {
    add_to_run(line, shape);
    return;
  }
  if (run_lines_ > 0) divide_run(true);
  if (shape.role == row && layout_ == "lines") shape.role = whole;
  if (shape.role == whole && layout_ == "grid" && shape.grid_rows != 0) shape.role = row;

  switch (shape.role) {
    case blank:
      if (ends_at_gap_ && is_empty(line.text)) end_grid(rows_.size());
      return;
    case title:
      end_grid(rows_.size());
      titles_.push_back(std::move(line));
      if (titles_.size() > most_titles) release_titles();
      return;
    case row:
      titles_.clear();
      if (shape.grid_rows == LineShape::any_height) {
        add_open_row(std::move(line), false);
      } else {
        add_row(std::move(line), static_cast<std::size_t>(shape.grid_rows));
      }
      break;
    case head:
      titles_.clear();
      add_open_row(std::move(line), true);
      break;
    case whole:
      end_grid(rows_.size());
      if (at_top_) titles_.clear();
      release_titles();
      ready_.push_back(std::move(line));
      break;
  }
  at_top_ = false;
}

// A gap may lie between two bands or between two grids. When a grid runs straight on past its
// height, its last gap was the end of a grid that is short of rows, and must cost no other grid.
void Reader::add_row(Record row, std::size_t height) {
  rows_.push_back(std::move(row));
  const std::size_t gap = rows_before_last_gap();
  if (gap == 0 && rows_.size() == height) end_grid(height);
  if (rows_.size() > height) end_grid(gap);
}

void Reader::add_open_row(Record row, bool is_head) {
  if (is_head || rows_.size() == most_rows) end_grid(rows_.size());
  if (rows_.empty()) ends_at_gap_ = !is_head;
  rows_.push_back(std::move(row));
}

void Reader::add_to_run(const Record& line, const LineShape& shape) {
  if (shape.apart || std::cmp_equal(run_lines_, most_rows)) divide_run(true);
  if (shape.role != LineShape::Role::blank) end_grid(rows_.size());
  if (run_lines_++ == 0) run_.line = line.line;
  run_.text += line.text;
  run_.text += '\n';
  divide_ = shape.divide;
  divide_run(false);
}

// The kind reads all that it is shown, every time. So that this costs no more than a few readings
// of each line, a long run grows by a quarter between two showings, and what a cut leaves of one is
// gathered afresh.
void Reader::divide_run(bool ended) {
  while (run_lines_ > 0 && (ended || run_lines_ >= lines_to_show_)) {
    const int shown = std::min(lines_to_show_, run_lines_);
    const Cut cut =
        divide_(std::string_view(run_.text).substr(0, bytes_in_run(shown)),
                {.ended = ended && shown == run_lines_, .rows_only = layout_ == "grid"});
    take_from_run(cut.skip);
    if (cut.take > 0) {
      if (cut.take > 1 || at_top_) titles_.clear();
      release_titles();
      ready_.push_back(take_from_run(cut.take));
      at_top_ = false;
    }
    const int left = shown - cut.skip - cut.take;
    if (shown <= long_run) {
      lines_to_show_ = std::max(left + cut.wait, 1);
    } else {
      lines_to_show_ = cut.wait > 0 ? left + std::max(cut.wait, left / 4) : 1;
    }
  }
}

std::size_t Reader::bytes_in_run(int lines) const {
  if (lines == run_lines_) return run_.text.size();
  std::size_t size = 0;
  for (int line = 0; line < lines; ++line) size = run_.text.find('\n', size) + 1;
  return size;
}

Record Reader::take_from_run(int lines) {
  const std::size_t size = bytes_in_run(lines);
  Record taken{run_.text.substr(0, size), run_.line};
  run_.text.erase(0, size);
  run_.line += lines;
  run_lines_ -= lines;
  return taken;
}

std::size_t Reader::rows_before_last_gap() const {
  std::size_t rows = rows_.size() - 1;
  while (rows > 0 && rows_[rows].line == rows_[rows - 1].line + 1) --rows;
  return rows;
}

// The gaps are kept as empty lines, so that a place in the record is a place in the input.
void Reader::end_grid(std::size_t rows) {
  if (rows == 0) return;
  Record grid = std::move(rows_.front());
  for (std::size_t i = 1; i < rows; ++i) {
    grid.text.append(rows_[i].line - rows_[i - 1].line, '\n');
    grid.text += rows_[i].text;
  }
  rows_.erase(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(rows));
  ready_.push_back(std::move(grid));
}

void Reader::release_titles() {
  if (titles_.empty()) return;
  for (Record& title : titles_) ready_.push_back(std::move(title));
  titles_.clear();
  at_top_ = false;
}

}  // namespace puzzlewright
