#include "sudoku/general/trail.hpp"

namespace puzzlewright::sudoku::general {

Trail::Trail(const Cover& cover)
    : cover_(cover),
      clauses_(cover.choices()),
      open_(cover.groups()),
      holds_(2 * cover.choices()),
      origins_(cover.choices()),
      claims_(cover.choices()),
      starts_(cover.choices() + 1) {
  for (std::uint32_t group = 0; group < open_.size(); ++group) {
    if (open_[group] == 0) failure_ = {Reason::last, group};
    if (open_[group] == 1) assume(made(cover.member(group, 1)), {Reason::last, group});
  }
}

int Trail::propagate() {
  int steps = 0;
  for (; done_ < size_ && !failed(); ++steps) {
    const Claim claim = claims_[done_++];
    const Choice choice = subject(claim);
    if (claim == made(choice)) {
      rule_out_rivals(choice);
    } else {
      leave_groups(choice);
    }
    if (clauses_.size() > 0 && !failed()) steps += visit_clauses(opposite(claim));
  }
  return steps;
}

void Trail::rule_out_rivals(Choice choice) {
  for (const auto [group, bit] : cover_.seats(choice)) {
    for (Members rest = open_[group] & ~bit; rest != 0; rest &= rest - 1) {
      assume(ruled_out(cover_.member(group, rest)), {Reason::rival, choice});
    }
  }
}

// A group never empties: its last member is made first, or fails to be.
void Trail::leave_groups(Choice choice) {
  for (const auto [group, bit] : cover_.seats(choice)) {
    const Members left = open_[group] ^= bit;
    if ((left & (left - 1)) == 0) assume(made(cover_.member(group, left)), {Reason::last, group});
  }
}

// Each clause that watched the lost claim watches another instead, or else forces its first.
int Trail::visit_clauses(Claim lost) {
  std::vector<Watch>& watches = clauses_.watching(lost);
  int steps = 0;
  auto kept = watches.begin();
  for (Watch watch : watches) {
    if (!holds(watch.witness) && !failed()) {
      ++steps;
      const std::span<Claim> claims = clauses_[watch.clause];
      if (claims[0] == lost) std::swap(claims[0], claims[1]);
      watch.witness = claims[0];
      if (!holds(claims[0])) {
        auto next = claims.begin() + 2;
        while (next != claims.end() && holds(opposite(*next))) ++next;
        if (next != claims.end()) {
          std::swap(claims[1], *next);
          clauses_.watching(claims[1]).push_back(watch);
          continue;
        }
        assume(claims[0], {Reason::clause, watch.clause});
      }
    }
    *kept++ = watch;
  }
  watches.erase(kept, watches.end());
  return steps;
}

void Trail::undo_to(int level) {
  if (level >= level_) return;
  const int start = starts_[level + 1];
  while (size_ > start) {
    const Claim claim = claims_[--size_];
    holds_[claim] = 0;
    if (claim == made(subject(claim))) continue;
    for (const auto [group, bit] : cover_.seats(subject(claim))) open_[group] |= bit;
  }
  done_ = start;
  level_ = level;
  failure_ = {};
}

void Trail::learn(std::span<const Claim> claims, int glue) {
  assume(claims[0],
         claims.size() > 1 ? Reason{Reason::clause, clauses_.add(claims, glue)} : Reason{});
}

void Trail::forget_half() {
  for (int i = 0; i < size_; ++i) origins_[subject(claims_[i])].reason = {};
  clauses_.forget_half();
}

}  // namespace puzzlewright::sudoku::general
