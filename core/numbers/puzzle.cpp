// The text of a puzzle:  [g TARGET]  NUMBER...  [= TARGET]  [rules=NAME]
#include "numbers/puzzle.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "common/scanner.hpp"
#include "numbers/text/literal.hpp"

namespace puzzlewright::numbers {
namespace {

constexpr std::array<std::string_view, 3> rule_names{"all", "whole", "countdown"};
constexpr std::u32string_view opening = U"([{【";
constexpr std::u32string_view closing = U")]}】";

std::string_view name_of(Rules rules) { return rule_names[std::to_underlying(rules)]; }

std::optional<Rules> rules_named(std::string_view name) {
  for (const Rules rules : {Rules::all, Rules::whole, Rules::countdown}) {
    if (name == name_of(rules)) return rules;
  }
  return std::nullopt;
}

bool is_separator(char32_t c) { return is_space(c) || is_one_of(c, U",、;\"'"); }

// Latin, Greek and Cyrillic letters, kana, Chinese characters and Hangul.
bool is_word_character(char32_t c) {
  return is_letter(c) || (c >= 0xC0 && c < 0x530 && !is_one_of(c, U"×÷")) ||
         (c >= 0x3040 && c < 0xD7A4);
}

void skip_decoration(Scanner& in) {
  for (in.skip(is_separator); at_comment(in); in.skip(is_separator)) {
    in.skip([](char32_t c) { return c != '\n'; });
  }
}

// In lower case, with '?' for letters outside ASCII.
std::string read_word(Scanner& in) {
  std::string word;
  while (is_word_character(in.peek())) {
    const char32_t c = in.next();
    word += is_letter(c) ? static_cast<char>(to_upper(c) - 'A' + 'a') : '?';
  }
  return word;
}

// Card letters may be run together, as in `AJQK`. One stray letter is a slip, not a word.
bool at_word(Scanner in) {
  const std::string word = read_word(in);
  return word.contains('?') || (word.size() > 1 && !std::ranges::all_of(word, is_card));
}

class Parser {
 public:
  Parser(std::string_view text, Puzzle defaults) : in_(text), puzzle_(std::move(defaults)) {}

  Result<Puzzle> parse() {
    for (skip_decoration(in_); !in_.done(); skip_decoration(in_)) {
      if (auto read = item(); !read) return std::unexpected(std::move(read.error()));
    }
    if (!brackets_.empty()) return fail(brackets_.back().place(), "unclosed-bracket");
    if (puzzle_.numbers.empty()) return fail(std::nullopt, "empty");
    for (std::size_t i = 0; i < places_.size(); ++i) {
      if (!allows(puzzle_.rules, puzzle_.numbers[i])) {
        return fail(places_[i], "number-against-rules", puzzle_.numbers[i].text(),
                    name_of(puzzle_.rules));
      }
    }
    if (!allows(puzzle_.rules, puzzle_.target)) {
      return fail(target_place_, "target-against-rules", puzzle_.target.text(),
                  name_of(puzzle_.rules));
    }
    return std::move(puzzle_);
  }

 private:
  Result<void> item() {
    if (opening.contains(in_.peek()) || closing.contains(in_.peek())) return bracket();
    if (at_word(in_)) return option();
    const Place start = in_.place();
    if (accept_arrow()) {
      hand_is_over_ = true;
      return target(start);
    }
    if (puzzle_.numbers.empty() && (in_.accept('g') || in_.accept('G'))) return target(start);
    return number();
  }

  bool accept_arrow() {
    Scanner ahead = in_;
    const char32_t first = ahead.next();
    const bool head = is_one_of(first, U"-=") && ahead.accept('>');
    if (!head && !is_one_of(first, U"=→⇒")) return false;
    in_ = ahead;
    return true;
  }

  Result<void> bracket() {
    if (opening.contains(in_.peek())) {
      brackets_.push_back(in_);
    } else if (!brackets_.empty() &&
               opening.find(brackets_.back().peek()) == closing.find(in_.peek())) {
      brackets_.pop_back();
    } else {
      return in_.unexpected();
    }
    in_.next();
    return {};
  }

  // A number must end where it seems to: `3-4` and `1e5` are not two numbers each.
  Result<Rational> delimited_number() {
    const bool card = is_card(in_.peek());
    auto value = read_number(in_);
    if (!value) return value;
    Scanner ahead = in_;
    const char32_t c = ahead.next();
    const bool sign = c == '+' || (c == '-' && ahead.peek() != '>');
    if (sign || c == '.' || (!card && is_letter(c))) return in_.unexpected();
    // Nobody writes a card as 000, so `1,000` is not 1 and 0.
    if (c == ',' && ahead.accept('0') && is_digit(ahead.peek())) {
      return fail(in_.place(), "comma-in-number");
    }
    return value;
  }

  Result<void> number() {
    const Scanner start = in_;
    auto value = delimited_number();
    if (!value) return std::unexpected(std::move(value.error()));
    if (hand_is_over_) return fail(start.place(), "number-after-hand", in_.since(start));
    if (places_.size() == max_numbers) return fail(start.place(), "too-many-numbers", max_numbers);
    puzzle_.numbers.push_back(std::move(*value));
    places_.push_back(start.place());
    return {};
  }

  Result<void> target(Place marker) {
    if (target_place_) return fail(marker, "two-targets");
    in_.skip([](char32_t c) { return is_space(c) || c == '"' || c == '\''; });
    if (in_.done()) return fail(marker, "missing-target");
    target_place_ = in_.place();
    auto value = delimited_number();
    if (!value) return std::unexpected(std::move(value.error()));
    puzzle_.target = std::move(*value);
    return {};
  }

  Result<void> option() {
    const Scanner start = in_;
    const bool known = read_word(in_) == "rules";
    const std::string_view word = in_.since(start);
    in_.skip(is_space);
    if (!known || !in_.accept('=')) return fail(start.place(), "unexpected-word", word);
    if (std::exchange(has_rules_, true)) return fail(start.place(), "two-rules");
    in_.skip(is_space);
    const Scanner value = in_;
    const auto rules = rules_named(read_word(in_));
    if (!rules) return fail(value.place(), "unknown-rules", in_.since(value));
    puzzle_.rules = *rules;
    return {};
  }

  Scanner in_;
  Puzzle puzzle_;
  std::vector<Place> places_;
  std::vector<Scanner> brackets_;
  std::optional<Place> target_place_;
  bool hand_is_over_ = false;
  bool has_rules_ = false;
};

// Such a line is a hand with a word in it, and must not be passed over as a title.
bool mostly_numbers(std::string_view line) {
  int lead = 0;
  for (Scanner in(line); in.skip(is_separator), !in.done();) {
    in.skip(is_digit);
    lead += in.skip([](char32_t c) { return !is_separator(c); }).empty() ? 1 : -1;
  }
  return lead > 0;
}

}  // namespace

LineShape shape(std::string_view line) {
  Scanner in(line);
  in.skip(is_separator);
  if (in.done() || at_comment(in) || line.starts_with("```")) return {LineShape::Role::blank};
  in.accept('#');
  const bool worded = at_word(in) && (read_word(in) != "rules" || in.peek() != '=');
  return {worded && !mostly_numbers(line) ? LineShape::Role::title : LineShape::Role::whole};
}

Result<Puzzle> blank_puzzle(const Settings& settings) {
  const std::string_view text = settings.text("target", "24");
  Scanner in(text);
  in.skip(is_space);
  auto target = read_number(in);
  in.skip(is_space);
  if (!target || !in.done()) return fail(std::nullopt, "bad-target", text);
  return Puzzle{{}, std::move(*target), rules_named(settings.text("rules")).value_or(Rules::all)};
}

Result<Puzzle> parse(std::string_view text, const Settings& settings) {
  auto defaults = blank_puzzle(settings);
  return defaults ? Parser(text, std::move(*defaults)).parse() : defaults;
}

std::string format(const Puzzle& puzzle) {
  std::string text;
  for (const Rational& number : puzzle.numbers) {
    text.append(text.empty() ? "" : " ").append(number.text());
  }
  if (puzzle.target != 24) text.append(" = ").append(puzzle.target.text());
  if (puzzle.rules != Rules::all) text.append(" rules=").append(name_of(puzzle.rules));
  return text;
}

}  // namespace puzzlewright::numbers
