// How one number is spelt, in a puzzle or in an attempt.
#pragma once

#include "common/error.hpp"
#include "common/scanner.hpp"
#include "numbers/exact/rational.hpp"

namespace puzzlewright::numbers {

constexpr bool is_card(char32_t c) { return is_one_of(to_upper(c), U"AJQK"); }
constexpr bool starts_literal(char32_t c) { return is_digit(c) || c == '.' || is_card(c); }

// Reads `12`, `2.5`, `.5` or a card letter.
Result<Rational> read_literal(Scanner& in);

// Reads a literal with an optional sign and denominator: `-3/4`.
Result<Rational> read_number(Scanner& in);

}  // namespace puzzlewright::numbers
