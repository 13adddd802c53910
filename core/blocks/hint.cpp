#include "blocks/check.hpp"
#include "blocks/questions.hpp"
#include "blocks/tuned/tuned.hpp"

namespace puzzlewright::blocks {
namespace {

class Hint final : public Job {
 public:
  explicit Hint(const Board& board) : search_(tuned(board)) {}

  bool advance(Budget& budget, Findings& findings) override {
    return over_ = search_->advance(budget, findings);
  }

  // A search that was stopped before it found a route cannot say whether there is one.
  void describe(Json& json) const override {
    const std::optional<Route>& route = search_->route();
    if (route || over_) json.field("solvable", route.has_value());
    if (!route) return;
    const std::string_view moves = route->text();
    if (!moves.empty()) json.field("move", moves.substr(0, moves.find(' ')));
    json.field("remaining", route->length()).field("optimal", search_->optimal());
  }

 private:
  SearchPtr search_;
  bool over_ = false;
};

}  // namespace

JobPtr hint(const Board& start, const Settings& settings) {
  return std::make_unique<Hint>(replay(start, settings.text("attempt")).board);
}

}  // namespace puzzlewright::blocks
