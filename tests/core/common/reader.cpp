#include "common/reader.hpp"

#include <doctest/doctest.h>

#include <string>
#include <vector>

using namespace puzzlewright;

namespace {

// Lines come in pairs, and `s` is for skipping.
Cut in_pairs(std::string_view lines, const Cut::Context& context) {
  if (lines[0] == 's') return {.skip = 1};
  if (lines.find('\n') + 1 < lines.size()) return {.take = 2};
  return context.ended ? Cut{.take = 1} : Cut{.wait = 1};
}

std::size_t bytes_shown = 0;

// A line that begins with `(` waits for the end of the run, and then each line stands alone.
Cut one_by_one(std::string_view lines, const Cut::Context& context) {
  bytes_shown += lines.size();
  return lines[0] == '(' && !context.ended ? Cut{.wait = 1} : Cut{.take = 1};
}

// A line's first letter is its role, and a grid has three rows unless they are open.
LineShape shape(std::string_view line) {
  using enum LineShape::Role;
  if (line.empty()) return {blank};
  if (std::string_view("psa").contains(line[0]))
    return {.role = row, .divide = in_pairs, .apart = line[0] == 'a'};
  if (line[0] == '(' || line[0] == '1') return {.role = row, .divide = one_by_one};
  if (line[0] == 't') return {title};
  if (line[0] == '-') return {blank};
  if (line[0] == 'h') return {head};
  if (line[0] == 'o') return {row, LineShape::any_height};
  return {line[0] == 'r' ? row : whole, 3};
}

using Records = std::vector<std::string>;

Records divide(std::string_view input, std::string_view layout = "") {
  Reader reader(shape, layout);
  reader.feed(input);
  reader.close();
  Records records;
  while (const auto record = reader.next()) {
    records.push_back(std::to_string(record->line) + ":" + record->text);
  }
  return records;
}

}  // namespace

TEST_CASE("whole lines stand alone and rows gather, whatever the line ends") {
  CHECK(divide("w1\r\nr1\rr2\nr3\nr4\n\nw2") == Records{"1:w1", "2:r1\nr2\nr3", "5:r4", "7:w2"});
}

TEST_CASE("a gap inside a grid is kept, so that places stay true") {
  CHECK(divide("r1\n\nr2\n\nr3\n\nr4\n\nr5\n\nr6") ==
        Records{"1:r1\n\nr2\n\nr3", "7:r4\n\nr5\n\nr6"});
}

TEST_CASE("a grid that is short of a row costs no other grid") {
  CHECK(divide("r1\nr2\n\nr3\nr4\nr5") == Records{"1:r1\nr2", "4:r3\nr4\nr5"});
}

TEST_CASE("titles are passed over at the top and above a grid, and reported elsewhere") {
  CHECK(divide("t1\nw1\nt2\nw2\nt3\nr1\nt4") == Records{"2:w1", "3:t2", "4:w2", "6:r1", "7:t4"});
  CHECK(divide("t1") == Records{"1:t1"});
}

TEST_CASE("layout overrules the shape of a line") {
  CHECK(divide("r1\nr2", "lines") == Records{"1:r1", "2:r2"});
  CHECK(divide("w1\nw2", "grid") == Records{"1:w1\nw2"});
}

TEST_CASE("a grid is handed on as soon as its last row is in") {
  Reader reader(shape, "");
  reader.feed("r1\nr2\n");
  CHECK_FALSE(reader.next());
  reader.feed("r3\n");
  CHECK(reader.next());
}

TEST_CASE("a grid of any height ends at an empty line, a title or a whole line, but not a rule") {
  CHECK(divide("o1\no2\n\no3\n-\no4\nt1\no5\nw1") ==
        Records{"1:o1\no2", "4:o3\n\no4", "8:o5", "9:w1"});
}

TEST_CASE("a head starts a puzzle that runs through empty lines") {
  CHECK(divide("o1\nh1\n\no2\nh2\no3") == Records{"1:o1", "2:h1\n\no2", "5:h2\no3"});
}

TEST_CASE("a kind may divide a run of lines itself") {
  CHECK(divide("t1\ns\np1\np2\np3\na1\np4\np5\nw1") ==
        Records{"3:p1\np2\n", "5:p3\n", "6:a1\np4\n", "8:p5\n", "9:w1"});
  CHECK(divide("p1\np2", "lines") == Records{"1:p1", "2:p2"});
}

TEST_CASE("a long run is not read again for each line that joins or leaves it") {
  std::string input = "(\n";
  for (int line = 1; line < 900; ++line) input += "1\n";
  bytes_shown = 0;
  const Records records = divide(input);
  REQUIRE(records.size() == 900);
  CHECK(records.back() == "900:1\n");
  CHECK(bytes_shown < 20 * input.size());
}

TEST_CASE("a line that is too long for any puzzle is handed on at once, and not gathered") {
  Reader reader(shape, "");
  reader.feed(std::string(longest_record + 1, 'o') + '\n');
  CHECK(reader.next().has_value());
}
