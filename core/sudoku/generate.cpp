#include "sudoku/generate.hpp"

#include <algorithm>
#include <memory>
#include <string>

#include "common/random.hpp"
#include "sudoku/diagnosis/inquiry.hpp"
#include "sudoku/logic/path.hpp"

namespace puzzlewright::sudoku {
namespace generation {
namespace {

using logic::grades;

class Generator final : public Inquiry {
 public:
  explicit Generator(const Settings& settings)
      : random_(settings.integer("seed", 0)),
        side_(static_cast<int>(settings.integer("size", 9))),
        symmetry_(settings.text("symmetry", "rotational")),
        technique_(settings.text("technique")),
        solution_(Geometry::boxed(side_)),
        clues_(solution_) {
    const auto name = settings.text("difficulty", grades[side_ == 4 ? 0 : 1].name);
    for (const logic::Grade& grade : grades) {
      floor_ = std::exchange(ceiling_, grade.ceiling);
      if (grade.name == name) break;
    }
    for (const logic::Rung& rung : logic::ladder()) {
      if (rung.name == technique_) ceiling_ = rung.rating;
    }
  }

 private:
  Task run() override {
    for (int tries = side_ == 4 ? 20 : 3000; tries > 0; --tries) {
      co_await fill();
      co_await dig();
      logic::Path path;
      co_await walk(clues_, &solution_, path, ceiling_);
      const bool fits = technique_.empty() ? path.rating > floor_
                                           : std::ranges::count(path.steps, technique_,
                                                                &logic::Step::technique) > 0;
      if (!path.finished || !fits) continue;
      findings().prefer(to_text(clues_));
      break;
    }
  }

  Task fill() {
    do {
      Grid start(solution_.geometry());
      for (int placed = 0; placed < 2 * side_; ++placed) {
        const int cell = static_cast<int>(random_.below(start.size()));
        const auto digit = static_cast<Digit>(1 + random_.below(side_));
        if ((start.candidates(cell) & only(digit)) != 0) start[cell] = digit;
      }
      co_await probe(start);
    } while (found().count == 0);
    clues_ = solution_ = from_text(solution_.geometry(), found().solutions.front());
  }

  Task dig() {
    Cells cells = filled_cells(clues_);
    random_.shuffle(cells);
    for (const Cell cell : cells) {
      if (twin(cell) < cell) continue;
      if (floor_ == 0 && std::ranges::count(clues_, 0) * 9 >= clues_.size() * 5) break;
      Grid fewer = clues_;
      fewer[cell] = fewer[twin(cell)] = 0;
      if (floor_ == 0 || side_ > 9) {
        logic::Path path;
        co_await walk(fewer, nullptr, path, ceiling_);
        if (path.finished) clues_ = fewer;
      } else {
        co_await probe(fewer, 2);
        if (found().count == 1) clues_ = fewer;
      }
    }
  }

  [[nodiscard]] int twin(int cell) const {
    const int row = cell / side_;
    const int column = cell % side_;
    if (symmetry_ == "rotational") return side_ * side_ - 1 - cell;
    if (symmetry_ == "mirror") return row * side_ + side_ - 1 - column;
    return symmetry_ == "diagonal" ? column * side_ + row : cell;
  }

  Random random_;
  int side_;
  std::string symmetry_;
  std::string technique_;
  int floor_ = 0;
  int ceiling_ = 0;
  Grid solution_;
  Grid clues_;
};

}  // namespace
}  // namespace generation

JobPtr generate(const Settings& settings) {
  return std::make_unique<generation::Generator>(settings);
}

}  // namespace puzzlewright::sudoku
