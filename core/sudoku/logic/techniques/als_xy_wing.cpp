// An almost locked set that contests a different digit with each of two others. It holds at least
// one of the two, so one of those sets holds all its other digits, and a digit that they share is
// in one of them. The middle set is the `pattern`.
#include <vector>

#include "sudoku/logic/almost_locked.hpp"
#include "sudoku/logic/simplest.hpp"
#include "sudoku/logic/techniques/techniques.hpp"

namespace puzzlewright::sudoku::logic {
namespace {

struct OuterSet {
  const AlmostLocked* set;
  Digits link;
};

void offer_trio(const Sheet& sheet, const AlmostLocked& middle, OuterSet one, OuterSet other,
                Simplest& best) {
  const int size = middle.size + one.set->size + other.set->size;
  const Digits shared = one.set->digits & other.set->digits & ~one.link & ~other.link;
  if (one.link == other.link || shared == 0 || size > best.largest()) return;
  Step step;
  remove_watchers(*one.set, *other.set, shared, step);
  if (step.remove.empty()) return;
  gather(step.pattern, sheet, middle.cells, middle.digits);
  gather(step.extras, sheet, one.set->cells | other.set->cells, ~Digits{0});
  link_sets(sheet, middle, *one.set, one.link, step);
  link_sets(sheet, middle, *other.set, other.link, step);
  best.offer(step, size);
}

}  // namespace

Task als_xy_wing(const Sheet& sheet, int /*order*/, Found& found) {
  Simplest best(found);
  const std::vector<AlmostLocked> sets = almost_locked_sets(sheet, sheet.side());
  std::vector<OuterSet> outer;
  for (const AlmostLocked& middle : sets) {
    outer.clear();
    for (const AlmostLocked& set : sets) {
      for (const int digit : digits_in(contested(sheet, middle, set))) {
        const OuterSet next{&set, only(digit)};
        for (const OuterSet earlier : outer) offer_trio(sheet, middle, earlier, next, best);
        outer.push_back(next);
      }
    }
    co_await Spend{std::ssize(sets) / 4 + std::ssize(outer) * std::ssize(outer) / 16};
  }
}

}  // namespace puzzlewright::sudoku::logic
