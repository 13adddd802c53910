#include "numbers/text/tokens.hpp"

#include <array>
#include <utility>

#include "common/scanner.hpp"
#include "numbers/text/literal.hpp"

namespace puzzlewright::numbers {
namespace {

constexpr std::size_t max_tokens = 400;

constexpr std::array<std::pair<char, std::u32string_view>, 8> spellings{{
    {'+', U"+➕"},
    {'-', U"-➖"},
    {'*', U"*xX×✕✖·⋅∙∗"},
    {'/', U"/:÷∕⁄➗"},
    {'(', U"([{【"},
    {')', U")]}】"},
    {'=', U"=→"},
    {';', U";"},
}};

Result<Token> read_token(Scanner& in) {
  const Scanner start = in;
  if (starts_literal(in.peek())) {
    auto value = read_literal(in);
    if (!value) return std::unexpected(std::move(value.error()));
    return Token{Token::number, std::move(*value), start.place(), in.since(start)};
  }
  for (const auto& [symbol, characters] : spellings) {
    if (!characters.contains(in.peek())) continue;
    const auto sort = static_cast<int>(characters.find(in.next()));
    return Token{symbol, sort, start.place(), in.since(start)};
  }
  return in.unexpected();
}

}  // namespace

Result<std::vector<Token>> tokenize(std::string_view attempt) {
  std::vector<Token> tokens;
  Scanner in(attempt);
  for (in.skip(is_space); !in.done(); in.skip(is_space)) {
    if (tokens.size() == max_tokens) return fail(in.place(), "attempt-too-long");
    auto token = read_token(in);
    if (!token) return std::unexpected(std::move(token.error()));
    tokens.push_back(std::move(*token));
  }
  tokens.push_back({Token::end, 0, in.place(), ""});
  return tokens;
}

}  // namespace puzzlewright::numbers
