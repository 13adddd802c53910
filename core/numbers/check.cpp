#include "numbers/check.hpp"

#include "numbers/text/attempt.hpp"

namespace puzzlewright::numbers {

Verdict check(const Puzzle& puzzle, std::string_view text) {
  using enum Verdict::Status;
  const auto attempt = read_attempt(puzzle, text, Piles::one);
  if (!attempt) return attempt.error();
  if (attempt->piles.empty()) return {incomplete, error_at(std::nullopt, "empty-attempt")};
  if (puzzle.rules != Rules::countdown && !attempt->unused.empty()) {
    Error why = error_at(std::nullopt, "numbers-unused");
    for (const Rational& number : attempt->unused) why.args.push_back(number.text());
    return {incomplete, why};
  }
  const Rational& value = attempt->piles.front().value();
  if (value != puzzle.target) {
    return {wrong, error_at(std::nullopt, "wrong-value", value.text(), puzzle.target.text())};
  }
  return {correct};
}

}  // namespace puzzlewright::numbers
