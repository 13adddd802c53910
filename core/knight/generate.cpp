#include "knight/generate.hpp"

#include "common/random.hpp"
#include "knight/board.hpp"

namespace puzzlewright::knight {
namespace {

class Scatter final : public Job {
 public:
  Scatter(Board board, std::size_t treasures, Random random) : hunt_{board} {
    std::vector<Square> squares = board.list(~SquareSet());
    random.shuffle(squares);
    hunt_.start = squares[0];
    for (std::size_t i = 1; i <= treasures; ++i) hunt_.treasures.set(squares[i]);
  }

  bool advance(Budget& /*budget*/, Findings& findings) override {
    findings.prefer(to_text(hunt_));
    return true;
  }

 private:
  Hunt hunt_;
};

std::size_t treasures_for(std::string_view difficulty) {
  if (difficulty == "easy") return 3;
  return difficulty == "hard" ? 12 : 6;
}

}  // namespace

JobPtr generate(const Settings& settings) {
  return std::make_unique<Scatter>(Board{static_cast<int>(settings.integer("size", 8))},
                                   treasures_for(settings.text("difficulty")),
                                   Random(static_cast<std::uint64_t>(settings.integer("seed", 0))));
}

}  // namespace puzzlewright::knight
