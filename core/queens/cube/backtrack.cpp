// The textbook search: each pillar in turn gets a queen at some height, or none, and a branch is
// left once a queen in every remaining pillar could not beat the record.
#include "queens/cube/search.hpp"

namespace puzzlewright::queens::cube {
namespace {

class Backtrack final : public Search {
 public:
  explicit Backtrack(int size) : Search(size, {}) {}

 private:
  Task run() override {
    co_await fill(0);
    declare_optimal();
  }

  Task fill(int first) {
    ++findings().nodes;
    offer(queens_);
    const int pillars = size() * size();
    for (int pillar = first; pillar < pillars && !optimal(); ++pillar) {
      if (queens_.size() + (pillars - pillar) <= best().size()) break;
      for (int z = 0; z < size(); ++z) {
        const Cell cell{pillar % size(), pillar / size(), z};
        if (attacked_by(queens_, cell)) continue;
        queens_.push_back(cell);
        co_await fill(pillar + 1);
        queens_.pop_back();
      }
      co_await Spend{1 + size() * std::ssize(queens_) / 64};
    }
  }

  Cells queens_;
};

}  // namespace

JobPtr backtrack(int size) { return std::make_unique<Backtrack>(size); }

}  // namespace puzzlewright::queens::cube
