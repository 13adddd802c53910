#include "blocks/text/options.hpp"

#include <algorithm>
#include <array>

namespace puzzlewright::blocks {
namespace {

constexpr std::array<std::string_view, 5> option_names = {"target", "exit", "rules", "metric",
                                                          "size"};

template <class Enum>
std::optional<Enum> named(std::string_view name) {
  const auto found = std::ranges::find(names<Enum>, lower(std::string(name)));
  if (found == names<Enum>.end()) return std::nullopt;
  return static_cast<Enum>(found - names<Enum>.begin());
}

// `9`, or `5x4` for five rows of four.
std::optional<Size> to_size(std::string_view text) {
  const std::size_t cross = text.find('x');
  const int height = to_number(text.substr(0, cross)).value_or(0);
  const Size size{height, cross == std::string_view::npos
                              ? height
                              : to_number(text.substr(cross + 1)).value_or(0)};
  return size.is_allowed() ? std::optional(size) : std::nullopt;
}

// False for a bad value.
bool set(Options& options, std::string_view name, std::string_view value) {
  if (name == "exit") return (options.exit = named<Direction>(value)).has_value();
  if (name == "rules") return (options.rules = named<Rules>(value)).has_value();
  if (name == "metric") return (options.metric = named<Metric>(value)).has_value();
  if (name == "size") return (options.size = to_size(value)).has_value();
  if (value.size() != 1 || !piece_names.contains(value)) return false;
  options.target = value.front();
  return true;
}

}  // namespace

Result<Options> take_options(std::vector<Line>& lines, const Settings& settings) {
  Options options;
  for (const std::string_view name : option_names) set(options, name, settings.text(name));
  for (Line& line : lines) {
    for (const Word& word : line) {
      if (!word.is_option()) continue;
      const std::size_t equals = word.text.find('=');
      const std::string name = lower(word.text.substr(0, equals));
      const std::string value = word.text.substr(equals + 1);
      if (std::ranges::find(option_names, name) == option_names.end()) {
        return fail(word.place(), "unknown-option", word.text.substr(0, equals));
      }
      if (!set(options, name, value))
        return fail(word.place(equals + 1), "bad-option", name, value);
      if (name == "target") options.target_place = word.place(equals + 1);
    }
    std::erase_if(line, [](const Word& word) { return word.is_option(); });
  }
  std::erase_if(lines, [](const Line& line) { return line.empty(); });
  return options;
}

}  // namespace puzzlewright::blocks
