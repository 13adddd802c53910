#include "numbers/classes/forms.hpp"

#include <array>
#include <bit>

#include "numbers/search.hpp"
#include "support.hpp"

using namespace puzzlewright;
using namespace puzzlewright::numbers;

TEST_CASE("generic inputs make 1, 6, 68, 1170 and 27142 expressions (OEIS A140606)") {
  const std::array<Rational, 5> numbers{3, 17, 101, 1009, 100003};
  Forms forms;
  TermSet seen;
  std::array<std::vector<Term>, 32> made;
  for (unsigned set = 1; set < made.size(); ++set) {
    if (std::has_single_bit(set)) made[set] = {forms.number(numbers[std::countr_zero(set)])};
    for (unsigned left = (set - 1) & set; left > (set ^ left); left = (left - 1) & set) {
      for (const Term a : made[left]) {
        for (const Term b : made[set ^ left]) {
          for (const Move move : all_moves) {
            if (const Term term = move(a, b, forms); seen.insert(term)) made[set].push_back(term);
          }
        }
      }
    }
  }
  CHECK(std::array{made[1].size(), made[3].size(), made[7].size(), made[15].size(),
                   made[31].size()} == std::array<std::size_t, 5>{1, 6, 68, 1170, 27142});
}

TEST_CASE("answers share a key exactly when they are the same at the level") {
  const auto same = [](std::string_view hand, const char* level, const char* a, const char* b) {
    const auto key = [&](const char* attempt) {
      return field(ask("play", puzzle_of(hand), {{"attempt", attempt}, {"distinct", level}}),
                   "key");
    };
    REQUIRE_FALSE(key(a).empty());
    REQUIRE_FALSE(key(b).empty());
    return key(a) == key(b);
  };
  CHECK(same("1 2 3 4", "algebraic", "1*2*3*4", "4*(3*(2*1))"));
  CHECK(same("1 7 2 6", "algebraic", "(7-1)*(6-2)", "(2-6)*(1-7)"));
  CHECK(same("5 5 3 8", "algebraic", "3*8+(5-5)", "8*3-(5-5)"));
  CHECK_FALSE(same("1 2 3 4", "algebraic", "1*2*3*4", "2*3*4/1"));
  CHECK_FALSE(same("5 5 3 8", "algebraic", "3*8+5-5", "3*8*5/5"));
  CHECK(same("1 2 3 4", "player", "1*2*3*4", "2*3*4/1"));
  CHECK(same("5 5 3 8", "player", "3*8+5-5", "3*8*5/5"));
  CHECK(same("0 7 3 8", "player", "3*8+0*7", "(3-0/7)*8"));
  CHECK_FALSE(same("1 2 3 4", "player", "(1+2+3)*4", "(1+3)*(2+4)"));
  CHECK_FALSE(same("1 2 3 4 = -2", "player", "2*3/(1-4)", "2*(1-4)/3"));
}
