#include "numbers/text/attempt.hpp"

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <span>
#include <utility>

#include "numbers/text/tokens.hpp"

namespace puzzlewright::numbers {
namespace {

constexpr int max_depth = 64;

// `1/2` is either a division or, if the hand holds a half, that input. These are the places where
// it could be either, each at the index of its numerator.
struct Doubt {
  std::size_t token = 0;
  bool is_input = false;
};

// Recursive descent over one reading of the doubts. Text that is not an expression ends the reading
// at once; a move against the rules is noted, and the rest is read for its syntax alone.
class Reader {
 public:
  Reader(const Puzzle& puzzle, std::span<const Token> tokens, std::span<const Doubt> doubts)
      : puzzle_(puzzle), tokens_(tokens), doubts_(doubts), attempt_{{}, puzzle.numbers} {}

  std::expected<Attempt, Verdict> read(Piles piles) {
    while (!unreadable_ && !at(Token::end)) {
      if (piles == Piles::many && accept(';')) continue;
      equation();
      const bool ended = at(Token::end) || (piles == Piles::many && at(';'));
      if (!ended) refuse_token();
    }
    if (unreadable_) return std::unexpected(Verdict{Verdict::Status::invalid, unreadable_});
    if (illegal_) return std::unexpected(Verdict{Verdict::Status::wrong, illegal_});
    return std::move(attempt_);
  }

 private:
  [[nodiscard]] const Token& here() const { return tokens_[next_]; }
  [[nodiscard]] bool at(char symbol) const { return !unreadable_ && here().symbol == symbol; }

  bool accept(char symbol) {
    if (!at(symbol)) return false;
    ++next_;
    return true;
  }

  using Args = std::initializer_list<std::string_view>;

  // The first fault of each sort is the one to report.
  static void note(std::optional<Error>& fault, Place place, std::string_view code, Args args) {
    if (!fault) fault.emplace(Error{code, {args.begin(), args.end()}, place});
  }
  void refuse(Place place, std::string_view code, Args args = {}) {
    note(unreadable_, place, code, args);
  }
  void object(Place place, std::string_view code, Args args = {}) {
    note(illegal_, place, code, args);
  }

  void refuse_token() {
    if (at(Token::end)) {
      refuse(here().place, "expected-number");
    } else {
      refuse(here().place, at(Token::number) ? "expected-operator" : "unexpected-character",
             {here().typed});
    }
  }

  // An expression, with its value stated before it, after it or not at all.
  void equation() {
    const std::size_t start = next_;
    Place place = here().place;
    std::optional<Rational> claim = stated_value();
    if (!claim || !accept('=') || is_value_alone()) {
      next_ = start;
      claim.reset();
    }
    attempt_.piles.emplace_back();
    sum(0);
    if (!claim && accept('=') && !at(Token::end)) {
      place = here().place;
      claim = stated_value();
      if (!claim) refuse_token();
    }
    if (claim && !unreadable_ && !illegal_ && *claim != pile().value()) {
      object(place, "false-equation", {pile().value().text(), claim->text()});
    }
  }

  std::optional<Rational> stated_value() {
    const bool negative = accept('-');
    if (!accept(Token::number)) return std::nullopt;
    Rational value = tokens_[next_ - 1].value;
    if (accept('/')) {
      if (!at(Token::number) || here().value.is_zero()) return std::nullopt;
      value = value / tokens_[next_++].value;
    }
    return negative ? -value : value;
  }

  // In `48/2 = 24` the left side is the expression, and in `24 = 48/2` the right.
  bool is_value_alone() {
    const std::size_t start = next_;
    const bool left_is_longer = start >= 3 && tokens_[start - 3].symbol == '/';
    const bool alone = at(Token::end) || (stated_value() && (at(Token::end) || at(';')) &&
                                          (left_is_longer || next_ - start < 3));
    next_ = start;
    return alone;
  }

  void sum(int depth) {
    product(depth);
    while (at('+') || at('-')) {
      const Token& sign = tokens_[next_++];
      product(depth);
      step(static_cast<Op>(sign.symbol), sign.place);
    }
  }

  // Next to a bracket, the multiplication sign may be left out.
  void product(int depth) {
    factor(depth);
    while (at('*') || at('/') || at('(') ||
           (at(Token::number) && tokens_[next_ - 1].symbol == ')')) {
      const Place place = here().place;
      const Op op = at('/') ? Op::divide : Op::multiply;
      if (at('*') || at('/')) ++next_;
      factor(depth);
      step(op, place);
    }
  }

  void factor(int depth) {
    const Token& first = here();
    if (accept('(')) {
      if (depth == max_depth) refuse(first.place, "nested-too-deeply", {std::to_string(max_depth)});
      if (!unreadable_) sum(depth + 1);
      if (at(Token::end)) refuse(first.place, "unclosed-bracket");
      if (here().value != first.value || !accept(')')) refuse_token();
      return;
    }
    const bool negative = accept('-');
    if (negative && at('(')) {
      object(first.place, "unary-minus");
      factor(depth);
    } else if (at(Token::number)) {
      input(negative, first.place);
    } else {
      refuse_token();
    }
  }

  void input(bool negative, Place place) {
    Rational value = negative ? -here().value : here().value;
    const auto doubt = std::ranges::find(doubts_, next_++, &Doubt::token);
    if (doubt != doubts_.end() && doubt->is_input) {
      value = value / tokens_[next_ + 1].value;
      next_ += 2;
    }
    const auto held = std::ranges::count(puzzle_.numbers, value);
    const auto card = std::ranges::find(attempt_.unused, value);
    if (negative && (held == 0 || value.is_zero()) &&
        std::ranges::count(puzzle_.numbers, -value) > 0) {
      object(place, "unary-minus");
    } else if (held == 0) {
      object(place, "number-not-in-hand", {value.text()});
    } else if (card == attempt_.unused.end()) {
      object(place, "number-overused", {value.text(), std::to_string(held)});
    } else {
      attempt_.unused.erase(card);
      pile().push(std::move(value));
    }
  }

  void step(Op op, Place place) {
    if (unreadable_ || illegal_) return;
    if (divides_by_zero(op, pile().value())) {
      object(place, "division-by-zero");
      return;
    }
    pile().push(op);
    if (const std::string_view code = breach(pile().value()); !code.empty()) {
      const Step last = pile().steps().back();
      object(place, code,
             {last.left.text(), std::string(1, static_cast<char>(op)), last.right.text(),
              pile().value().text()});
    }
  }

  [[nodiscard]] std::string_view breach(const Rational& value) const {
    if (puzzle_.rules == Rules::all) return "";
    if (!value.is_whole()) return "step-not-whole";
    if (value.is_negative()) return "step-negative";
    return value.is_zero() && puzzle_.rules == Rules::countdown ? "step-zero" : "";
  }

  Expression& pile() { return attempt_.piles.back(); }

  const Puzzle& puzzle_;
  std::span<const Token> tokens_;
  std::span<const Doubt> doubts_;
  std::size_t next_ = 0;
  Attempt attempt_;
  std::optional<Error> unreadable_;
  std::optional<Error> illegal_;
};

// Each starts at its likelier reading: an input if it is in brackets, as solutions write it, or if
// the hand has no such numbers to divide.
std::vector<Doubt> find_doubts(const Puzzle& puzzle, std::span<const Token> tokens) {
  const auto held = [&](const Rational& value) {
    return std::ranges::count(puzzle.numbers, value) + std::ranges::count(puzzle.numbers, -value) >
           0;
  };
  std::vector<Doubt> doubts;
  for (std::size_t i = 0; i + 3 < tokens.size() && doubts.size() < max_numbers; ++i) {
    const Token& top = tokens[i];
    const Token& bottom = tokens[i + 2];
    if (top.symbol != Token::number || tokens[i + 1].symbol != '/' ||
        bottom.symbol != Token::number || bottom.value.is_zero()) {
      continue;
    }
    const std::size_t first = i > 0 && tokens[i - 1].symbol == '-' ? i - 1 : i;
    const char before = first > 0 ? tokens[first - 1].symbol : Token::end;
    const Rational value = top.value / bottom.value;
    // Reading 6/1/2 as 6/(1/2) would change its value.
    if (before == '/' || value.is_whole() || !held(value)) continue;
    const bool bracketed = before == '(' && tokens[i + 3].symbol == ')';
    doubts.push_back({i, bracketed || !held(top.value) || !held(bottom.value)});
  }
  return doubts;
}

}  // namespace

std::vector<Expression> Attempt::cards() const {
  std::vector<Expression> cards = piles;
  for (const Rational& number : unused) cards.emplace_back(number);
  return cards;
}

std::expected<Attempt, Verdict> read_attempt(const Puzzle& puzzle, std::string_view text,
                                             Piles piles) {
  const auto tokens = tokenize(text);
  if (!tokens) return std::unexpected(Verdict{Verdict::Status::invalid, tokens.error()});
  const std::vector<Doubt> likely = find_doubts(puzzle, *tokens);
  auto best = Reader(puzzle, *tokens, likely).read(piles);

  // Another reading is taken if it is the only legal one, or makes a whole answer of the attempt.
  const auto is_whole = [](const auto& read) {
    return read && read->piles.size() == 1 && read->unused.empty();
  };
  for (unsigned flips = 1; flips < 1U << likely.size() && !is_whole(best); ++flips) {
    std::vector<Doubt> doubts = likely;
    for (std::size_t i = 0; i < doubts.size(); ++i) {
      if (((flips >> i) & 1U) != 0) doubts[i].is_input = !doubts[i].is_input;
    }
    auto other = Reader(puzzle, *tokens, doubts).read(piles);
    if (other && (!best || (piles == Piles::one && is_whole(other)))) best = std::move(other);
  }
  return best;
}

}  // namespace puzzlewright::numbers
