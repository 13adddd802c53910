#include "knight/search.hpp"

#include <algorithm>

namespace puzzlewright::knight {

// Each method has a start on the next.
Search::Search(const Hunt& hunt, std::initializer_list<MakeMethod> methods, std::int64_t patience)
    : record_(hunt), patience_(patience) {
  turns_.reserve(methods.size());
  for (const MakeMethod make : methods) {
    turns_.push_back({.make = make, .spent = 2000 * std::ssize(turns_)});
  }
}

bool Search::over() const { return record_.settled() || (impatient() && !record_.best.empty()); }

bool Search::advance(Budget& budget, Findings& findings) {
  while (!over() && budget.remains()) {
    const auto turn = std::ranges::min_element(turns_, {}, &Turn::spent);
    if (!turn->method) turn->method = turn->make(record_);
    if (!turn->method) {
      turns_.erase(turn);
      continue;
    }
    const std::int64_t cost = turn->method->step();
    turn->spent += cost;
    patience_ -= cost;
    budget.spend(cost);
  }
  findings.nodes = record_.nodes;
  if (reported_ != record_.best.size()) findings.prefer(record_.hunt.board.text(record_.best));
  reported_ = record_.best.size();
  return over();
}

void Search::describe(Json& answer) const {
  if (!record_.best.empty()) {
    const int moves = moves_of(record_.best);
    answer.field("moves", moves).field("optimal", record_.settled());
    answer.field("bound", std::min(record_.bound, moves));
  } else if (!record_.settled()) {
    answer.field("bound", record_.bound);
  } else if (!record_.unreachable.empty()) {
    answer.field("unreachable", record_.hunt.board.names(record_.unreachable));
  }
}

}  // namespace puzzlewright::knight
