#include <algorithm>

#include "common/scanner.hpp"
#include "palindrome/kind.hpp"

namespace puzzlewright::palindrome {
namespace {

constexpr std::size_t most_digits = 10'000;

// What a spreadsheet or a word processor leaves around a number.
constexpr bool is_padding(char32_t c) { return is_space(c) || is_one_of(c, U",;\"'"); }

std::string read_digits(Scanner& text) {
  std::string digits;
  while (is_digit(text.peek())) digits += static_cast<char>(text.next());
  return digits;
}

}  // namespace

LineShape Kind::shape(std::string_view line) {
  using enum LineShape::Role;
  Scanner text(line);
  text.skip(is_padding);
  if (text.done() || at_comment(text)) return {blank};
  const auto is_wordy = [](char32_t c) { return is_letter(c) || c > 0x7F; };
  return {text.skip(is_wordy).size() > 1 ? title : whole};
}

Result<Number> Kind::parse(std::string_view text, const Settings& /*settings*/) {
  Scanner scanner(text);
  scanner.skip(is_padding);
  const Place start = scanner.place();
  if (scanner.done()) return fail(std::nullopt, "empty");
  if (scanner.peek() == '-') return fail(start, "negative");
  scanner.accept('+');
  std::string digits = read_digits(scanner);
  if (digits.empty()) return scanner.unexpected();

  // Thousands may be set apart, as in 1,000,000, but only a whole three at a time.
  const bool grouped = digits.size() <= 3;
  for (Scanner ahead = scanner; grouped && is_one_of(ahead.next(), U",_'"); scanner = ahead) {
    const std::string group = read_digits(ahead);
    if (group.size() != 3) break;
    digits += group;
  }
  if (scanner.peek() == '.') return fail(scanner.place(), "not-whole");
  scanner.skip(is_padding);
  if (is_digit(scanner.peek())) return fail(scanner.place(), "second-number");
  if (!scanner.done() && !at_comment(scanner)) return scanner.unexpected();

  digits.erase(0, std::min(digits.find_first_not_of('0'), digits.size() - 1));
  if (digits.size() > most_digits) return fail(start, "too-many-digits", most_digits);
  return Number{digits};
}

}  // namespace puzzlewright::palindrome
