#include "blocks/tuned/blockers.hpp"

#include <algorithm>
#include <cstdlib>

namespace puzzlewright::blocks {

// Each heading makes at most one demand for each cell of its lane.
Blockers::Blockers(const Board& board)
    : cars_(cars_of(board)),
      target_(static_cast<int>(board.target)),
      goal_(goal_offset(board)),
      by_steps_(board.metric == Metric::steps),
      demands_(2 * cars_.size() * longest_side) {}

bool Blockers::may_finish_within(const Position& offsets, int cost) {
  search(offsets, cost + 1, cost, 2000);
  return best_ <= cost || effort_ >= most_effort_;
}

int Blockers::estimate(const Position& offsets) {
  search(offsets, hopeless, 0, 300);
  return best_;
}

// Looks for choices that cost less than `below`, and is content with one that costs `enough`.
void Blockers::search(const Position& offsets, int below, int enough, int most_effort) {
  offsets_ = offsets;
  owners_.fill(nobody);
  for (std::size_t i = 0; i < cars_.size(); ++i) {
    const Car& car = cars_[i];
    for (int k = 0; k < car.length; ++k) owners_[cell_in(car.lane, offsets[i] + k)] = i;
    room_[2 * i] = offsets[i] - car.least;
    room_[2 * i + 1] = car.most - offsets[i];
  }
  best_ = below;
  enough_ = enough;
  effort_ = 0;
  most_effort_ = most_effort;
  const int ahead = goal_ - offsets[target_];
  demands_[0] = {
      target_, {ahead <= 0 ? -ahead : hopeless, ahead > 0 ? ahead : hopeless}, -1, 0, -1};
  meet(0, 1, 0);
}

// Branch and bound over the demands from `next` to `end`, and all that they lead to.
void Blockers::meet(int next, int end, int cost) {
  if (next == end) {
    best_ = cost;
    return;
  }
  ++effort_;
  const Demand& demand = demands_[next];
  std::array<Plan, 2> plans;
  std::array<int, 2> prices{};
  for (const int way : {0, 1}) {
    const Heading heading = 2 * demand.car + way;
    const int moves = moves_needed(heading, demand.needs[way], next);
    plans[way] = {std::max(plans_[heading].distance, demand.needs[way]),
                  std::max(plans_[heading].moves, moves)};
    prices[way] = moves == hopeless ? hopeless : price(heading, plans[way]);
    if (prices[way] == 0 && plans[way].distance == plans_[heading].distance) {
      meet(next + 1, end, cost);
      return;
    }
  }
  const int first =
      std::pair(prices[1], demand.needs[1]) < std::pair(prices[0], demand.needs[0]) ? 1 : 0;
  for (const int way : {first, 1 - first}) {
    if (cost + prices[way] >= best_ || best_ <= enough_ || effort_ >= most_effort_) return;
    const Heading heading = 2 * demand.car + way;
    const Plan before = std::exchange(plans_[heading], plans[way]);
    meet(next + 1, clear_the_way(heading, before.distance, plans[way].distance, next, end),
         cost + prices[way]);
    plans_[heading] = before;
  }
}

// One, plus one for each demand up the chain on whose behalf the same car is waiting to go further.
int Blockers::moves_needed(Heading heading, int distance, int cause) const {
  if (distance > room_[heading]) return hopeless;
  int moves = 1;
  for (; cause > 0; cause = demands_[cause].cause) {
    if (demands_[cause].asker != heading) continue;
    if (distance >= demands_[cause].distance) return hopeless;
    ++moves;
  }
  return moves;
}

// What this plan adds to the cost. In steps, a car that goes both ways covers one of them twice.
int Blockers::price(Heading heading, Plan plan) const {
  const Plan old = plans_[heading];
  if (!by_steps_) return plan.distance == 0 ? 0 : plan.moves - old.moves;
  const int other = plans_[heading ^ 1].distance;
  return plan.distance - old.distance + std::min(plan.distance, other) -
         std::min(old.distance, other);
}

// Adds a demand for each car in the way of going on from one distance to another. Returns the new
// end of the list.
int Blockers::clear_the_way(Heading heading, int from, int to, int cause, int end) {
  const int mover = heading / 2;
  const bool forward = heading % 2 == 1;
  const Car& car = cars_[mover];
  for (int distance = from + 1; distance <= to; ++distance) {
    const int front = offsets_[mover] + (forward ? car.length - 1 + distance : -distance);
    const int owner = owners_[cell_in(car.lane, front)];
    if (owner == nobody) continue;
    const Car& other = cars_[owner];
    const int at = offsets_[owner];
    if (other.lane == car.lane) {
      // It is pushed ahead all the way, and sees to the rest of the lane itself.
      const int last = front + (forward ? to - distance : distance - to);
      const std::array needs = forward ? std::array{hopeless, last + 1 - at}
                                       : std::array{at + other.length - last, hopeless};
      demands_[end++] = {owner, needs, heading, to, cause};
      break;
    }
    const int crossing = offset_across(car.lane);
    demands_[end++] = {
        owner, {at + other.length - crossing, crossing + 1 - at}, heading, distance, cause};
  }
  return end;
}

}  // namespace puzzlewright::blocks
