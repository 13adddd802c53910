#include "blocks/tuned/cars.hpp"

namespace puzzlewright::blocks {

std::vector<Car> cars_of(const Board& board) {
  std::vector<Car> cars;
  cars.reserve(board.pieces.size());
  for (const Piece& piece : board.pieces) {
    const bool across = piece.width > 1;
    const int lane = across ? row_of(piece.at) : longest_side + column_of(piece.at);
    const int start = across ? column_of(piece.at) : row_of(piece.at);
    const int length = piece.width * piece.height;
    const auto is_open = [&](int offset) {
      const Cell cell = cell_in(lane, offset);
      return offset >= 0 && board.contains(cell) && !board.walls[cell];
    };
    Car car{lane, length, start, start, start};
    while (is_open(car.least - 1)) --car.least;
    while (is_open(car.most + length)) ++car.most;
    cars.push_back(car);
  }
  const std::vector<Car> alone = cars;
  for (std::size_t i = 0; i < cars.size(); ++i) {
    for (const Car& other : alone) {
      if (other.lane != alone[i].lane || other.least != alone[i].least) continue;
      if (other.start < alone[i].start) cars[i].least += other.length;
      if (other.start > alone[i].start) cars[i].most -= other.length;
    }
  }
  return cars;
}

}  // namespace puzzlewright::blocks
