#include "knight/record.hpp"

#include <array>

namespace puzzlewright::knight {

Record::Record(const Hunt& posed) : hunt(posed), moves(posed) {
  hunt.treasures.reset(hunt.start);
  treasures = hunt.board.list(hunt.treasures);

  // Both by colour: the start's, then the other.
  std::array<int, 2> room{};
  std::array<int, 2> wealth{};
  const Board board = hunt.board;
  const MoveTable::Distances distance = moves.distances(hunt.start);
  const int corner = board.parity(hunt.start, 0);
  for (int file = 0; file < board.size; ++file) {
    for (int rank = 0; rank < board.size; ++rank) {
      if (distance[board.at(file, rank)] != MoveTable::far) ++room[(corner + file + rank) & 1];
    }
  }
  for (const Square square : treasures) {
    ++wealth[board.parity(hunt.start, square)];
    bound = std::max<int>(bound, distance[square]);
    if (distance[square] == MoveTable::far) unreachable.push_back(square);
  }

  // Colours alternate. With revisits, a walk round a spanning tree collects everything.
  bound = std::max({bound, 2 * wealth[0], (2 * wealth[1]) - 1});
  longest = hunt.revisit ? 2 * (room[0] + room[1]) : std::min((2 * room[0]) - 1, 2 * room[1]);
  if (!unreachable.empty()) rule_out(longest);
  if (treasures.empty()) best = {hunt.start};
}

void Record::offer(const Route& route) {
  SquareSet left = hunt.treasures;
  auto end = route.begin();
  for (std::size_t count = treasures.size(); count > 0; ++end) {
    if (left[*end]) --count;
    left.reset(*end);
  }
  if (end - route.begin() - 1 <= wanted()) best.assign(route.begin(), end);
}

}  // namespace puzzlewright::knight
