#include "sudoku/text/whole.hpp"

#include <algorithm>
#include <span>

#include "sudoku/text/cells.hpp"

namespace puzzlewright::sudoku::reading {
namespace {

constexpr int smallest = sides.front() * sides.front();

int side_of(int cells) {
  for (const int side : sides) {
    if (side * side == cells) return side;
  }
  return 0;
}

// The grid that a wrong number of cells was most likely meant for.
int nearest_side(int cells) {
  for (const int side : sides) {
    if (side != classic && std::abs(side * side - cells) <= side / 2 + side / 12 * side)
      return side;
  }
  return classic;
}

// Words that belong together: one long one, or all between two that are prose or long.
struct Stretch {
  std::span<const Word> words;
  Holder holder = Holder::symbol;
  int cells = 0;
  bool has_blank = false;

  explicit Stretch(std::span<const Word> all) : words(all) {
    std::size_t single = 0;
    bool numeric = false;
    for (const Word& word : words) {
      cells += word.size();
      single += word.is_one_cell() ? 1 : 0;
      numeric = numeric || (word.is_one_cell() && word.size() > 1 && word.digits() < word.size());
      has_blank = has_blank || word.has_blank();
    }
    const bool spaced = words.size() >= 4 && single + 1 >= words.size();
    if (!spaced || (cells == classic * classic && !numeric)) return;
    holder = Holder::word;
    cells = static_cast<int>(words.size());
  }
};

std::vector<Stretch> stretches_of(const Line& line) {
  const Stretch all(line.words);
  int longest = 0;
  int long_words = 0;
  bool prose = false;
  for (const Word& word : line.words) {
    longest = std::max(longest, word.size());
    long_words += word.size() >= smallest - 1 ? 1 : 0;
    prose = prose || word.prose;
  }
  // A rating after a short grid is not its last cell.
  const bool beside = line.fields > 1 && longest > classic * (classic - 1);
  const bool pieces = line.fields == 1 && longest < classic * classic &&
                      std::abs(all.cells - classic * classic) <= 3;
  if (!prose && !beside && (all.cells == classic * classic || pieces)) return {all};

  std::vector<Stretch> found;
  const int alone = long_words < 4 ? smallest - 1 : fewest_in_whole;
  const Word* first = line.words.data();
  const auto end_at = [&](const Word* end) {
    if (end > first) found.emplace_back(std::span(first, end));
    first = end;
  };
  for (const Word& word : line.words) {
    if (!word.prose && word.size() < alone) continue;
    end_at(&word);
    if (word.prose) ++first;
    end_at(&word + 1);
  }
  end_at(line.words.data() + line.size());
  if (found.size() > 3 && !prose && side_of(all.cells) > 0 && side_of(longest) == 0) return {all};
  return found;
}

// The longest, unless that is a solution and another is the puzzle.
Result<Stretch> puzzle_among(const std::vector<Stretch>& stretches) {
  const Stretch& longest = *std::ranges::max_element(stretches, {}, &Stretch::cells);
  const Stretch* puzzle = nullptr;
  for (const Stretch& stretch : stretches) {
    const bool rival = 4 * stretch.cells > 3 * longest.cells;
    const bool cut_short = !longest.has_blank && stretch.words.size() == 1 &&
                           stretch.cells >= smallest && stretch.words[0].letters() == 0;
    if (!stretch.has_blank || !(rival || cut_short)) continue;
    if (puzzle != nullptr && rival && 4 * puzzle->cells > 3 * longest.cells) {
      // Zeros are no sign of a puzzle beside one that has other blanks.
      if (longest.cells > classic * classic && stretch.words[0].count(U".") == 0) continue;
      return fail(stretch.words[0].start.place(), "two-grids");
    }
    if (puzzle == nullptr || rival) puzzle = &stretch;
  }
  return puzzle != nullptr ? *puzzle : longest;
}

std::unexpected<Error> refuse_prose(const Line& line) {
  if (line.markup) return fail(line.start, "no-grid-in-link");
  for (const Word& word : line.words) {
    if (const auto checked = check_symbols(word, classic); !checked) {
      return std::unexpected(checked.error());
    }
  }
  return fail(line.end, "cell-count", line.symbols(), classic);
}

}  // namespace

Result<Grid> read_whole(const Line& line) {
  const std::vector<Stretch> stretches = stretches_of(line);
  if (line.kind == Line::Kind::title || stretches.empty()) return refuse_prose(line);
  const Result<Stretch> stretch = puzzle_among(stretches);
  if (!stretch) return std::unexpected(stretch.error());

  const bool sheet = stretches.size() == 1 && line.fielded() && line.fields > line.size() + 1 &&
                     stretch->cells != classic * classic &&
                     (side_of(line.fields) > 0 || side_of(stretch->cells) == 0);
  Entries entries;
  for (const Word& word : stretch->words) {
    if (sheet) entries.resize(word.field);
    add_entries(entries, word, sheet ? Holder::field : stretch->holder);
  }
  if (sheet) entries.resize(line.fields);
  const int cells = static_cast<int>(entries.size());
  const int side = nearest_side(cells);

  // With the wrong number of cells, a word among them is the likelier cause.
  const bool broken = side_of(cells) == 0 && !line.keyed && stretch->words.size() > 1;
  for (const Word& word : broken ? std::span(line.words) : stretch->words) {
    if (const auto checked = check_symbols(word, side); !checked && !word.key) {
      return std::unexpected(checked.error());
    }
  }
  if (side_of(cells) > 0) return to_grid(entries, side);
  Place end = stretch->words.back().start.place();
  end.column += stretch->words.back().size();
  return fail(end, "cell-count", cells, side);
}

}  // namespace puzzlewright::sudoku::reading
