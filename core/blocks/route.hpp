// Moves as people read them, and how they are counted.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "blocks/board.hpp"

namespace puzzlewright::blocks {

constexpr std::string_view direction_letters = "UDLR";

constexpr char letter_of(Direction way) { return direction_letters[std::to_underlying(way)]; }
constexpr Direction direction_of(char letter) { return directions[direction_letters.find(letter)]; }

struct Move {
  char piece = 'A';
  std::string path;  // U, D, L or R for each cell.

  [[nodiscard]] std::string text() const { return std::string{piece, ':'} + path; }
};

// Grows a step at a time, and joins steps into moves as the board's metric allows.
class Route {
 public:
  explicit Route(const Board& board)
      : may_turn_(board.rules == Rules::klotski && board.metric != Metric::slides),
        counts_steps_(board.metric == Metric::steps) {}

  void add(const Move& move) {
    for (const char step : move.path) {
      const bool joins = move.piece == last_piece_ && (may_turn_ || step == text_.back());
      if (!joins) {
        if (!text_.empty()) text_ += ' ';
        text_ += {last_piece_ = move.piece, ':'};
      }
      text_ += step;
      if (!joins || counts_steps_) ++length_;
    }
  }

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::size_t length() const { return length_; }

 private:
  bool may_turn_;
  bool counts_steps_;
  char last_piece_ = 0;
  std::string text_;
  std::size_t length_ = 0;
};

}  // namespace puzzlewright::blocks
