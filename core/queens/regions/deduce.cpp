#include "queens/regions/deduce.hpp"

namespace puzzlewright::queens::regions {
namespace {

// If `width` regions lie within as many ranks (or files), no other region can use those. And if
// only `width` regions reach them, these regions can use no others.
bool confine(Board& board, const Table& regions_of_line, int Square::* line, int width) {
  std::array<Bits, largest + 1> from{};  // The regions that reach this line or a later one.
  for (int i = board.size() - 1; i >= 0; --i) from[i] = from[i + 1] | regions_of_line[i];
  Bits before = 0;
  for (int first = 0; first + width <= board.size(); before |= regions_of_line[first++]) {
    Bits inside = 0;
    for (int i = first; i < first + width; ++i) inside |= regions_of_line[i];
    const Bits outside = before | from[first + width];
    const Bits straddling = inside & outside;
    const bool is_taken = std::popcount(inside & ~outside) == width;
    if (straddling == 0 || (!is_taken && std::popcount(inside) != width)) continue;
    board.for_each_open([&](Square square) {
      const bool in_band = square.*line >= first && square.*line < first + width;
      if ((straddling & bit(board.region_of(square))) != 0 && in_band == is_taken) {
        board.close(square);
      }
    });
    return true;
  }
  return false;
}

// Closes the squares that attack every open square of some unit.
bool shield(Board& board) {
  const int size = board.size();
  std::vector<Table> region_squares(size);
  board.for_each_open([&](Square square) {
    region_squares[board.region_of(square)][square.rank] |= bit(square.file);
  });

  // For each region, rank and file in turn, the squares that attack all of it so far.
  std::vector<Table> threats(3 * size, board.open());
  board.for_each_open([&](Square square) {
    const int region = board.region_of(square);
    const Bits file = bit(square.file);
    Table attackers = region_squares[region];
    for (Bits& rank : attackers) rank |= file;
    if (square.rank > 0) attackers[square.rank - 1] |= file << 1U | file >> 1U;
    if (square.rank + 1 < size) attackers[square.rank + 1] |= file << 1U | file >> 1U;
    attackers[square.rank] = ~file;
    for (const int unit : {region, size + square.rank, 2 * size + square.file}) {
      for (int rank = 0; rank < size; ++rank) threats[unit][rank] &= attackers[rank];
    }
  });

  const Table before = board.open();
  for (const Table& squares : threats) {
    for (int rank = 0; rank < size; ++rank) {
      for_each_bit(squares[rank], [&](int file) { board.close({file, rank}); });
    }
  }
  return board.open() != before;
}

}  // namespace

bool deduce(Board& board, Level level) {
  const Census census = board.census();
  if (const auto [unit, squares] = board.tightest(census); squares == 1) {
    board.place(board.first_open(unit));
    return true;
  }
  const auto confine_to = [&](int width) {
    return confine(board, census.regions_of_rank, &Square::rank, width) ||
           confine(board, census.regions_of_file, &Square::file, width);
  };
  if (confine_to(1) || (level >= Level::medium && shield(board))) return true;
  for (int width = 2; level == Level::hard && width <= board.size() / 2; ++width) {
    if (confine_to(width)) return true;
  }
  return false;
}

}  // namespace puzzlewright::queens::regions
