#include "sudoku/grid.hpp"

#include <cstring>

#include "common/simd.hpp"

namespace puzzlewright::sudoku {
namespace {

// `symbol_of`, for sixteen digits.
simd::Bytes symbols_of(simd::Bytes digits) {
  const simd::Bytes dots = simd::Bytes{} + '.';
  const simd::Bytes clues = digits <= 9 ? digits + '0' : digits + ('A' - 10);
  return digits == 0 ? dots : clues;
}

}  // namespace

std::string to_text(std::span<const Digit> digits) {
  std::string text;
  text.resize_and_overwrite(digits.size(), [&](char* symbols, std::size_t /*room*/) {
    std::size_t done = 0;
    for (simd::Bytes block; done + sizeof block <= digits.size(); done += sizeof block) {
      std::memcpy(&block, &digits[done], sizeof block);
      block = symbols_of(block);
      std::memcpy(symbols + done, &block, sizeof block);
    }
    for (; done < digits.size(); ++done) symbols[done] = symbol_of(digits[done]);
    return done;
  });
  return text;
}

}  // namespace puzzlewright::sudoku
