// What the formats that list cars, a line each, have in common.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "blocks/text/draft.hpp"

namespace puzzlewright::blocks {

// A car's top left cell, from 0. Nothing says yet that it is on the board.
struct Listed {
  char name;
  int row;
  int column;
  int length;
  bool across;
  Place place;
};

// `h` or `horizontal` is true, and `v` or `vertical` false.
std::optional<bool> to_across(const Word& word);

// Reads a line whose words are as `pattern` says: `n` a number, `d` a direction (as 1 for across),
// and `*` anything. The error gives the format's name.
Result<std::vector<int>> read_fields(const Line& line, std::string_view pattern,
                                     std::string_view format);

// The letter for the next car of a list that names none.
inline char next_name(const std::vector<Listed>& cars) {
  return piece_names[cars.size() % most_pieces];
}

// Without a size, the board is assumed to be a square of the usual side.
Result<Draft> lay_out(const std::vector<Listed>& cars, std::optional<Size> size,
                      int usual_side = 6);

}  // namespace puzzlewright::blocks
