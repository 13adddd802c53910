#include <doctest/doctest.h>

#include <string>

#include "sudoku/kind.hpp"

using namespace puzzlewright;
using namespace puzzlewright::sudoku;

namespace {

// The grid from Wikipedia's article, and the solution printed there.
constexpr std::string_view newspaper =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
constexpr std::string_view printed =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

struct Style {
  std::string_view blank = ".";
  std::string_view after_cell{};
  std::string_view after_box{};
  std::string_view after_row = "\n";
  std::string_view after_band = "\n";
};

std::string written(Style style) {
  std::string text;
  for (int cell = 1; cell <= 81; ++cell) {
    text += newspaper[cell - 1] == '.' ? style.blank : newspaper.substr(cell - 1, 1);
    if (cell % 9 != 0) {
      text += cell % 3 == 0 ? style.after_box : style.after_cell;
    } else if (cell < 81) {
      text += cell % 27 == 0 ? style.after_band : style.after_row;
    }
  }
  return text;
}

std::string with(std::string_view text, std::size_t at, std::string_view replacement) {
  return std::string(text).replace(at, 1, replacement);
}

std::string complaint(std::string_view text) {
  const Error error = parse(text).error();
  const Place place = error.place.value_or(Place{0, 0});
  std::string said = std::to_string(place.line) + ":" + std::to_string(place.column) + " ";
  said += error.code;
  for (const std::string& arg : error.args) said += " " + arg;
  return said;
}

std::string hint_for(std::string_view attempt) {
  std::string out;
  Json json(out);
  hint(*parse(newspaper), Settings({{"attempt", std::string(attempt)}}))->describe(json);
  return out;
}

}  // namespace

TEST_CASE("a grid reads the same however it is laid out") {
  for (const Style& style : {
           Style{},
           Style{"0", "", "", "", ""},
           Style{".", "", "", "/", "/"},
           Style{"0", " ", " | ", "\r\n", "\r\n------+-------+------\r\n"},
           Style{"_", " ", " │ ", "\n", "\n──────┼───────┼──────\n"},
           Style{"０", "，", "，", "\n", "\n\n"},
           Style{"", "\t", "\t"},
           Style{"", ";", ";"},
           Style{"\"\"", ",", ","},
           Style{"0", ", ", ", ", "],\n[", "],\n["},
       }) {
    INFO(written(style));
    CHECK(parse(written(style)).transform(to_text<Grid>) == newspaper);
  }
}

TEST_CASE("an error names its place and its cause") {
  CHECK(complaint("") == "0:0 empty");
  CHECK(complaint(newspaper.substr(1)) == "1:81 cell-count 80");
  CHECK(complaint(std::string(newspaper) + "1") == "1:83 cell-count 82");
  CHECK(complaint(with(written({}), 21, "")) == "3:9 row-length 3 8");
  CHECK(complaint(with(written({}), 21, "q")) == "3:2 unexpected-character q");
  CHECK(complaint(written({}).substr(10)) == "8:10 row-count 8");
  CHECK(complaint(written({}) + "\n123") == "10:1 extra-row");
}

TEST_CASE("lines are told apart") {
  using enum LineShape::Role;
  CHECK(shape(newspaper).role == whole);
  CHECK(shape("53..7..../6..195...").role == whole);
  CHECK(shape("5 3 . | . 7 . | . . .").role == row);
  CHECK(shape(",,,,,,,,").role == blank);
  CHECK(shape("#N/A,3,0,0,7,0,0,0,0").role == row);
  CHECK(shape("Printed 25/12/2026 09:30").role == title);
  CHECK(shape("Grid 01").role == title);
  CHECK(shape(".-------.-------.").role == blank);
  CHECK(shape("# 123456789").role == blank);
}

TEST_CASE("the checker remembers the clues as well as the rules") {
  using enum Verdict::Status;
  const Grid clues = *parse(newspaper);
  CHECK(check(clues, printed).status == correct);
  CHECK(check(clues, with(printed, 2, ".")).status == incomplete);
  CHECK(check(clues, with(printed, 0, ".")).status == incomplete);
  CHECK(check(clues, with(printed, 2, "6")).status == wrong);
  CHECK(check(clues, printed.substr(1)).status == invalid);

  std::string relabelled(printed);
  for (char& digit : relabelled) digit = static_cast<char>('1' + (digit - '0') % 9);
  CHECK(check(Grid(clues.geometry()), relabelled).status == correct);
  CHECK(check(clues, relabelled).status == wrong);
}

TEST_CASE("a hint names a mistake before a move") {
  CHECK(hint_for(with(newspaper, 2, "1")).contains(R"("reason":"mistake","cell":2,"digit":1)"));
  CHECK(hint_for(with(printed, 2, ".")).contains(R"("reason":"only-place","cell":2,"digit":4)"));
  CHECK_FALSE(hint_for(printed).contains("hint"));
}
