// Each region starts as the square of its queen, with the rest of the board out of play. Squares
// join a region beside them one at a time, and only if deduction still finds every queen. So the
// regions are connected, and the solution is the only one.
#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "common/random.hpp"
#include "common/task.hpp"
#include "queens/regions/deduce.hpp"

namespace puzzlewright::queens::regions {
namespace {

struct Growth {
  Square square;
  int region = 0;
};

class Generator final : public TaskJob {
 public:
  Generator(std::uint64_t seed, int size, Level level)
      : random_(seed), size_(size), level_(level) {}

 private:
  Task run() override {
    for (int tries = 1;; ++tries) {
      // A small board has no room for the harder deductions.
      if (tries % 1000 == 0 && level_ != Level::easy) level_ = easier();
      plant();
      co_await grow();
      for (int repairs = 0; repairs < 10 && !is_shapely(); ++repairs) {
        cut_back();
        co_await grow();
      }
      if (!is_shapely()) continue;
      bool too_easy = false;
      if (level_ != Level::easy) co_await reason(easier(), std::nullopt, too_easy);
      if (too_easy) continue;
      findings().prefer(format(lettered()) + " rules=regions");
      co_return;
    }
  }

  [[nodiscard]] Level easier() const { return Level(std::to_underlying(level_) - 1); }

  void plant() {
    std::vector<int> files(size_);
    for (int rank = 0; rank < size_; ++rank) files[rank] = rank;
    const auto touch = [](int a, int b) { return std::abs(a - b) == 1; };
    do {
      random_.shuffle(files);
    } while (std::ranges::adjacent_find(files, touch) != files.end());

    std::vector<Growth> seeds;
    seeds.reserve(size_);
    for (int rank = 0; rank < size_; ++rank) seeds.push_back({{files[rank], rank}, rank});
    replay(seeds);
  }

  // Growth can stall around a square that no region may have, or hem a queen in. The regions beside
  // such a place go back to their queens' squares. Deduction only gains by that.
  void cut_back() {
    Bits blamed = 0;
    for (const Growth growth : history_) {
      for_each_beside(growth.square, [&](Square next) {
        if (!is_painted(next) || areas_[puzzle_.region_of(next)] == 1) blamed |= bit(growth.region);
      });
    }
    std::vector<Growth> kept = history_;
    const auto is_blamed = [&](Growth growth) { return (blamed & bit(growth.region)) != 0; };
    kept.erase(std::remove_if(kept.begin() + size_, kept.end(), is_blamed), kept.end());
    replay(kept);
  }

  void replay(const std::vector<Growth>& history) {
    puzzle_ = {size_, std::vector<std::uint8_t>(size_ * size_)};
    painted_ = {};
    areas_.assign(size_, 0);
    history_.clear();
    frontier_.clear();
    for (const Growth growth : history) join(growth);
  }

  void join(Growth growth) {
    puzzle_.paint(growth.square, growth.region);
    painted_[growth.square.rank] |= bit(growth.square.file);
    ++areas_[growth.region];
    history_.push_back(growth);
    std::erase_if(frontier_, [&](Growth other) { return other.square == growth.square; });
    for_each_beside(growth.square, [&](Square next) {
      if (!is_painted(next)) frontier_.push_back({next, growth.region});
    });
  }

  void for_each_beside(Square square, auto visit) const {
    if (square.file > 0) visit(Square{square.file - 1, square.rank});
    if (square.rank > 0) visit(Square{square.file, square.rank - 1});
    if (square.file + 1 < size_) visit(Square{square.file + 1, square.rank});
    if (square.rank + 1 < size_) visit(Square{square.file, square.rank + 1});
  }

  [[nodiscard]] bool is_painted(Square square) const {
    return (painted_[square.rank] & bit(square.file)) != 0;
  }

  // A square is on the frontier once for each side that it shares with a region, which fills bays
  // before it grows tendrils. Drawing several lets small regions catch up.
  Growth choose() {
    Growth best = frontier_[random_.below(frontier_.size())];
    for (int draws = 0; draws < 3; ++draws) {
      const Growth other = frontier_[random_.below(frontier_.size())];
      if (areas_[other.region] < areas_[best.region]) best = other;
    }
    return best;
  }

  Task grow() {
    while (!frontier_.empty()) {
      const Growth growth = choose();
      puzzle_.paint(growth.square, growth.region);
      ++findings().nodes;
      bool fair = false;
      co_await reason(level_, growth.square, fair);
      if (fair) {
        join(growth);
      } else {
        std::erase_if(frontier_, [&](Growth other) {
          return other.square == growth.square && other.region == growth.region;
        });
      }
    }
  }

  // Whether deduction solves the painted squares, and a new one. Once that is closed, what is left
  // is known to yield.
  Task reason(Level level, std::optional<Square> fresh, bool& solved) {
    Board board(puzzle_);
    board.for_each_open([&](Square square) {
      if (!is_painted(square) && square != fresh) board.close(square);
    });
    do {
      co_await Spend{size_ / 2};
      solved = fresh ? !board.is_open(*fresh) : board.is_full();
    } while (!solved && deduce(board, level));
  }

  // A region of one square gives its queen away.
  [[nodiscard]] bool is_shapely() const {
    return std::accumulate(areas_.begin(), areas_.end(), 0) == size_ * size_ &&
           std::ranges::count(areas_, 1) <= (level_ == Level::easy ? 1 : 0);
  }

  // Regions are numbered by their queens' ranks, which would give those away too.
  [[nodiscard]] Puzzle lettered() const {
    Puzzle puzzle = puzzle_;
    std::string met;
    for (int i = 0; i < size_ * size_; ++i) {
      const Square square{i % size_, size_ - 1 - i / size_};
      const auto region = static_cast<char>(puzzle_.region_of(square));
      if (!met.contains(region)) met += region;
      puzzle.paint(square, static_cast<int>(met.find(region)));
    }
    return puzzle;
  }

  Random random_;
  int size_;
  Level level_;
  Puzzle puzzle_;
  Table painted_{};
  std::vector<int> areas_;
  std::vector<Growth> history_;
  std::vector<Growth> frontier_;
};

}  // namespace

JobPtr generate(const Settings& settings) {
  const std::string_view difficulty = settings.text("difficulty");
  Level level = Level::medium;
  if (difficulty == "easy") level = Level::easy;
  if (difficulty == "hard") level = Level::hard;
  const auto size = static_cast<int>(settings.integer("size", 8));
  return std::make_unique<Generator>(settings.integer("seed", 0), size, level);
}

}  // namespace puzzlewright::queens::regions
