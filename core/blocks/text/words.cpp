#include "blocks/text/words.hpp"

namespace puzzlewright::blocks {
namespace {

constexpr bool is_separator(char32_t c) {
  if (c > '~') return c >= U'─' && c <= U'╿';
  return !is_letter(c) && is_one_of(c, U" \t,;|\"'[](){}");
}

bool is_decoration(const Line& line) {
  const std::string& first = line.front().text;
  // A `#` is also a wall, so a comment must go on with a longer word than a spaced row has.
  const bool remark = first == "#" && std::ranges::any_of(line, [](const Word& word) {
                        return word.text.size() > 1;
                      });
  const bool rule = line.size() == 1 && (first.contains('+') || first.contains('=')) &&
                    first.find_first_not_of("+-=") == std::string::npos;
  return remark || rule || first.starts_with("//") || first.starts_with("```") || first == "sep=";
}

}  // namespace

std::vector<Line> split(std::string_view text) {
  std::vector<Line> lines;
  for (Scanner scanner(text); !scanner.done(); scanner.accept('\n')) {
    Line line;
    for (scanner.skip(is_separator); !scanner.done() && scanner.peek() != '\n';
         scanner.skip(is_separator)) {
      const Scanner start = scanner;
      line.push_back(
          {take(scanner, [](char32_t c) { return c != '\n' && !is_separator(c); }), start});
    }
    if (!line.empty() && !is_decoration(line)) lines.push_back(std::move(line));
  }
  return lines;
}

std::string take(Scanner& text, bool (*wanted)(char32_t)) {
  std::string taken;
  while (!text.done() && wanted(text.peek())) {
    const char32_t c = text.next();
    const char foreign = c == U'·' ? '.' : '?';
    taken += c <= '~' ? static_cast<char>(c) : foreign;
  }
  return taken;
}

}  // namespace puzzlewright::blocks
