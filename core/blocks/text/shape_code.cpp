// Klotski as twenty digits, five rows of four, as conwnet's solver takes it: 0 is empty; 2, 3, 4
// and 5 are the top left cell of a small, a tall, a wide and the large piece; 1 is the rest of a
// piece.
#include "blocks/text/formats.hpp"

namespace puzzlewright::blocks {
namespace {

constexpr Size box{5, 4};
constexpr int digit_count = box.height * box.width;

struct Digit {
  char value;
  Place place;
};

// Empty if there is anything but digits and the `/` between rows.
std::vector<Digit> digits_of(Lines lines) {
  std::vector<Digit> digits;
  for (const Line& line : lines) {
    for (const Word& word : line) {
      for (std::size_t i = 0; i < word.text.size(); ++i) {
        if (word.text[i] == '/') continue;
        if (!is_digit(word.text[i])) return {};
        digits.push_back({word.text[i], word.place(i)});
      }
    }
  }
  return digits;
}

}  // namespace

// A digit or two astray is still this format.
bool is_shape_code(Lines lines) {
  return std::abs(std::ssize(digits_of(lines)) - digit_count) <= 2;
}

Result<Draft> read_shape_code(Lines lines) {
  const std::vector<Digit> digits = digits_of(lines);
  if (digits.size() != digit_count) return fail(digits.back().place, "code-length", digits.size());
  Draft draft{.board = {box.height, box.width}, .start = digits.front().place};
  Board& board = draft.board;
  std::bitset<cell_count> covered;
  char name = 'B';
  for (int i = 0; const auto [digit, place] : digits) {
    const Cell at = cell_at(i / box.width, i % box.width);
    ++i;
    if (digit == '0' || covered[at]) continue;
    if (digit == '1' || digit > '5') return fail(place, "code-digit", std::string{digit});
    const Piece piece{digit == '5' && !board.find('A') ? 'A' : name++, at, digit % 2 == 1 ? 2 : 1,
                      digit >= '4' ? 2 : 1};
    bool inside = true;
    bool filled = true;
    piece.for_each_cell([&](Cell cell) {
      inside = inside && board.contains(cell);
      if (!inside || cell == at) return;
      filled = filled && !covered[cell] &&
               digits[row_of(cell) * box.width + column_of(cell)].value == '1';
      covered[cell] = true;
    });
    if (!inside || !filled)
      return fail(place, inside ? "code-overlap" : "code-overhang", std::string{digit});
    draft.places[at] = place;
    board.pieces.push_back(piece);
  }
  if (!board.find('A')) return fail(draft.start, "code-target");
  return draft;
}

}  // namespace puzzlewright::blocks
