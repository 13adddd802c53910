#include "numbers/text/literal.hpp"

namespace puzzlewright::numbers {
namespace {

constexpr int max_digits = 18;
constexpr std::int64_t too_long = 1'000'000'000'000'000'000;

struct Decimal {
  std::int64_t digits = 0;
  std::int64_t scale = 1;
};

Result<Decimal> read_decimal(Scanner& in) {
  const Scanner start = in;
  Decimal number;
  bool point = false;
  bool any_digit = false;
  for (; is_digit(in.peek()) || in.peek() == '.'; in.next()) {
    if (in.peek() == '.') {
      if (point) return in.unexpected();
      point = true;
      continue;
    }
    if (number.digits >= too_long / 10 || number.scale >= too_long / 10) {
      return fail(start.place(), "number-too-long", max_digits);
    }
    number.digits = number.digits * 10 + (in.peek() - '0');
    if (point) number.scale *= 10;
    any_digit = true;
  }
  if (any_digit) return number;
  if (start.done() || is_space(start.peek())) return fail(start.place(), "expected-number");
  return start.unexpected();
}

}  // namespace

Result<Rational> read_literal(Scanner& in) {
  if (is_card(in.peek())) {
    const char32_t card = to_upper(in.next());
    return Rational(card == 'A' ? 1
                                : 11 + static_cast<int>(std::u32string_view(U"JQK").find(card)));
  }
  const auto number = read_decimal(in);
  if (!number) return std::unexpected(number.error());
  return Rational(number->digits, number->scale);
}

Result<Rational> read_number(Scanner& in) {
  const Place start = in.place();
  const bool negative = in.accept('-');
  if (!negative) in.accept('+');
  auto number = read_literal(in);
  if (!number) return number;
  if (in.accept('/')) {
    const auto bottom = read_literal(in);
    if (!bottom) return std::unexpected(bottom.error());
    if (bottom->is_zero()) return fail(start, "zero-denominator");
    if (!number->is_whole() || !bottom->is_whole()) return fail(start, "decimal-in-fraction");
    *number = *number / *bottom;
  }
  return negative ? -*number : *number;
}

}  // namespace puzzlewright::numbers
