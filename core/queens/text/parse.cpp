// Tells the ways of writing a puzzle apart.
#include "queens/kind.hpp"
#include "queens/text/drawn.hpp"
#include "queens/text/sized.hpp"
#include "queens/text/words.hpp"

namespace puzzlewright::queens {
namespace {

bool holds_nothing(std::string_view text) { return Scanner(text).skip(is_separator) == text; }

}  // namespace

LineShape Kind::shape(std::string_view line) {
  using enum LineShape::Role;
  const auto as = [](LineShape::Role role) { return LineShape{role, LineShape::any_height}; };
  if (line.starts_with("```")) return as(blank);
  const Words words = take_words(line);
  const bool has_words = !words.rules.empty() || words.error;
  if (holds_nothing(words.rest)) return as(has_words ? row : blank);
  if (is_drawn(words.rest)) return as(words.rest.contains('/') ? whole : row);
  // A grid of one square looks like a row.
  if (is_sized(words.rest) || (has_words && regions::parse(words.rest))) return as(whole);
  return regions::shape(words.rest);
}

// A grid shows what its rules are, so the option of that name only settles what a size means.
Result<Kind::Puzzle> Kind::parse(std::string_view text, const Settings& settings) {
  const Words words = take_words(text);
  if (words.error) return std::unexpected(*words.error);
  if (holds_nothing(words.rest)) return fail(std::nullopt, "empty");

  const bool drawn = is_drawn(words.rest);
  std::string_view rules = words.rules;
  if (rules.empty() && !drawn) rules = is_sized(words.rest) ? settings.text("rules") : "regions";
  if (rules == "regions") return regions::parse(words.rest);
  if (rules == "cube") return read_sized_cube(words.rest);
  return drawn ? read_drawn(words.rest) : read_sized_board(words.rest);
}

}  // namespace puzzlewright::queens
