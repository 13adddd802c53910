#include "sudoku/text/words.hpp"

#include <algorithm>
#include <array>

namespace puzzlewright::sudoku::reading {
namespace {

constexpr std::array<std::string_view, 7> blank_words = {"NULL", "NONE",  "NIL",      "NAN",
                                                         "NA",   "EMPTY", "UNDEFINED"};

// How far along a line a `/` or a `#` looks for clues to its meaning. A line may have thousands.
constexpr std::size_t horizon = 400;

constexpr bool is_bar(char32_t c) { return is_one_of(c, U"|│┃║┆┊"); }
constexpr bool is_field_end(char32_t c) { return c == '\t' || c == ',' || c == ';'; }
constexpr bool is_quote(char32_t c) { return c == '"' || c == '\''; }
constexpr bool in_line(char32_t c) { return c != '\n'; }

constexpr bool is_separator(char32_t c, bool markup) {
  if (is_digit(c) || c == '.') return false;
  return is_one_of(c, U" \t\n,;|!+:'`\"[](){}/=~") || (c >= U'─' && c <= U'╿') ||
         (markup && is_one_of(c, U"<>?&#"));
}

constexpr char symbol_for(char32_t c) {
  if (c <= '9' && c >= '-') return static_cast<char>(c);
  if (is_one_of(c, U"_*?·•∙⋅・･□■▢◻◼☐⬜⬛○◯〇×")) return '.';
  return c < Word::foreign ? static_cast<char>(to_upper(c)) : Word::foreign;
}

Word take_word(Scanner& text, bool markup) {
  Word word{.symbols = {}, .start = text};
  while (!text.done() && !is_separator(text.peek(), markup)) {
    if (text.peek() == '#' && word.size() > 0) break;
    word.lower = word.lower || to_upper(text.peek()) != text.peek();
    word.symbols += symbol_for(text.next());
  }
  if (word.letters() == 0) return word;
  for (const std::string_view spelt : blank_words) {
    if (word.symbols == spelt) word.symbols = ".";
  }
  Scanner after = text;
  const bool quoted = is_quote(after.peek()) && after.accept(after.peek());
  while (after.accept(' ')) {
  }
  const char32_t c = after.peek();
  word.key = word.letters() > 0 &&
             (c == '=' || (c == ':' && (quoted || (word.lower && word.count(U".") == 0))));
  return word;
}

// `#` begins a comment, except as a flag on pencil marks or in a spreadsheet's `#N/A`.
bool begins_comment(Scanner text, const Line& line, const Scanner& line_end) {
  if (line.markup || (text.peek() != '#' && text.peek() != '/')) return false;
  const std::string_view rest_of_line = line_end.since(text).substr(0, horizon);
  if (!text.accept('#')) return text.rest().starts_with("// ");
  if (is_digit(text.peek())) return !rest_of_line.contains('|');
  if (!is_letter(text.peek())) return true;
  return line.size() > 0 && !rest_of_line.starts_with("#N/A") &&
         (!rest_of_line.contains('!') || line.fields == 1);
}

// `""` or `" "`.
bool at_empty_string(Scanner text, char32_t before) {
  if (is_quote(before) || before == '0') return false;
  const char32_t quote = text.next();
  text.accept(' ');
  return is_quote(quote) && text.peek() == quote;
}

void note_separator(Line& line, char32_t c, char32_t before, bool barred) {
  if (c == ' ') return;
  if ((is_field_end(c) && before != ']') || (barred && is_bar(c))) ++line.fields;
  if (is_one_of(c, U"[{") && is_one_of(before, U"=:(") && line.listed == 0) {
    line.listed = line.words.size();
  }
  if (is_one_of(c, U"[]{}")) line.bracket = c;
  line.stroked = line.stroked || is_one_of(c, U"=─━═+");
  line.joined = line.joined || c == '/';
}

// The end of the line or, if a `stop` comes first, no further than the horizon beyond that.
Scanner end_of_sight(Scanner text, char32_t stop) {
  text.skip([&](char32_t c) { return in_line(c) && c != stop; });
  text.skip([room = horizon](char32_t c) mutable { return in_line(c) && room-- > 0; });
  return text;
}

}  // namespace

int Word::count(const CharSet& set) const {
  int found = 0;
  for (const char c : symbols) found += set.has(c) ? 1 : 0;
  return found;
}

int Word::letters() const {
  return static_cast<int>(std::ranges::count_if(
      symbols, [](char c) { return (is_letter(c) && c != 'X') || c == foreign; }));
}

int Word::number() const {
  std::string_view whole = symbols;
  if (whole.ends_with(".0")) whole.remove_suffix(2);
  if (whole.empty() || whole.size() > 2 || !is_digit(whole[0]) || !is_digit(whole.back()))
    return -1;
  return whole.back() - '0' + (whole.size() == 2 ? 10 * (whole[0] - '0') : 0);
}

bool Word::is_pencil_marks() const {
  const bool flagged = is_one_of(start.peek(), U"#*-");
  char last = '0';
  for (const char c : std::string_view(symbols).substr(flagged ? 1 : 0)) {
    if (c <= last || c > '9') return false;
    last = c;
  }
  return last != '0';
}

int Line::symbols() const {
  int total = 0;
  for (const Word& word : words) total += word.size();
  return total;
}

bool Line::even() const {
  return std::ranges::all_of(words,
                             [&](const Word& word) { return word.size() == words[0].size(); });
}

bool Line::fielded() const {
  int field = -1;
  for (const Word& word : words) {
    if (word.field == field || (word.size() > 3 && !word.is_one_cell() && !word.prose))
      return false;
    field = word.field;
  }
  return true;
}

Line split(Scanner& text, bool slash_ends) {
  const char32_t stop = slash_ends ? '/' : '\n';
  const Scanner ahead = end_of_sight(text, stop);
  const std::string_view typed = ahead.since(text);
  Line line;
  line.words.reserve(std::min<std::size_t>(typed.size() / 2 + 1, 16));
  line.start = text.place();
  line.markup = typed.contains("://") || typed.contains("www.") ||
                (typed.contains('<') && typed.contains('>'));
  line.tabbed = typed.contains('\t');
  const bool barred = !line.tabbed && !typed.contains(',') && !typed.contains(';');
  const bool listing = typed.contains('[') || std::ranges::count(typed, '"') == 2;

  char32_t first = 0;
  char32_t last = 0;  // Like `first`, leaving spaces aside. Any word counts as `0`.
  while (!text.done() && in_line(text.peek()) && text.peek() != stop) {
    const char32_t c = text.peek();
    if (begins_comment(text, line, ahead)) {
      line.stroked = line.stroked || line.size() == 0;
      text.skip(in_line);
      break;
    }
    if (listing && at_empty_string(text, last)) {
      line.words.push_back({.symbols = ".", .start = text, .field = line.fields - 1});
    }
    if (is_separator(c, line.markup) || (c == '>' && line.size() == 0)) {
      note_separator(line, text.next(), last, barred);
      if (c != ' ') last = c;
    } else {
      line.words.push_back(take_word(text, line.markup));
      line.words.back().field = line.fields - 1;
      last = '0';
    }
    if (first == 0) first = last;
  }
  line.framed = barred && is_bar(first) && is_bar(last);
  line.keyed = line.size() > 0 && line.words[0].key && is_one_of(first, U"\"'{[\t");
  line.end = text.place();
  text.next();
  return line;
}

}  // namespace puzzlewright::sudoku::reading
