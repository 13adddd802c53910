#include "queens/text/words.hpp"

#include "common/scanner.hpp"

namespace puzzlewright::queens {
namespace {

bool is_in_line_space(char32_t c) { return c == ' ' || c == '\t'; }

std::string read_lower(Scanner& text) {
  std::string word;
  while (is_letter(text.peek()) || is_digit(text.peek())) {
    word += static_cast<char>(text.next() | U' ');
  }
  return word;
}

// Reads what follows `name=`, or leaves it where it is if it is the size.
std::optional<Error> take_value(const std::string& name, Place named, Scanner& text, Words& words) {
  if (name == "n" || name == "size") return std::nullopt;
  const Scanner start = text;
  const std::string value = read_lower(text);
  if (name != "rules") return error_at(named, "unknown-option", name);
  for (const std::string_view rules : {"classic", "cube", "regions"}) {
    if (value != rules) continue;
    if (!words.rules.empty() && words.rules != rules) return error_at(named, "rules-twice");
    words.rules = rules;
    return std::nullopt;
  }
  return error_at(start.place(), "bad-rules", text.since(start));
}

}  // namespace

Words take_words(std::string_view text) {
  Words words;
  for (Scanner at(text); !at.done();) {
    const Scanner start = at;
    const std::string name = read_lower(at);
    Scanner value = at;
    if (!name.empty()) value.skip(is_in_line_space);
    if (!name.empty() && value.accept('=')) {
      value.skip(is_in_line_space);
      const std::optional<Error> error = take_value(name, start.place(), value, words);
      if (!words.error) words.error = error;
      at = value;
    } else if (name.empty() && at_comment(at)) {
      at.skip([](char32_t c) { return c != '\n'; });
    } else {
      if (name.empty()) at.next();
      words.rest += at.since(start);
      continue;
    }
    words.rest.append(at.place().column - start.place().column, ' ');
  }
  return words;
}

}  // namespace puzzlewright::queens
