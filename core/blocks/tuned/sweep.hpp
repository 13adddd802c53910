// Breadth-first search, a layer at a time, over any space of packed states.
//
//   states_   [ start | layer 1 | ... | previous | current | next, growing → ]
//                                     ^          ^         ^
//                             previous_     current_       next_
//
// Every state is stored once, in order of depth, with the index of its parent. Moves can be undone,
// so a successor of the current layer that is not new lies in one of the last three. When the table
// fills it is rebuilt from those alone, and so it stays small enough for the cache.
//
// A Space supplies:
//   State                  with `parent`, and `key()`: a non-zero word, or a Position
//   most_successors()      how much room `expand` may write to
//   expand(state, out)     writes successors from `out` on, and returns their end
//   is_goal(state)
//   hop(state)             the move that made it
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <vector>

#include "blocks/position.hpp"
#include "blocks/search.hpp"
#include "blocks/tuned/table.hpp"
#include "common/paged.hpp"

namespace puzzlewright::blocks {

template <class State>
concept Narrow = std::same_as<decltype(State{}.key()), std::uint64_t>;

template <class Space>
class Sweep {
 public:
  using State = Space::State;

  Sweep(Space& space, TaskJob& job, Work& work)
      : space_(space), job_(job), work_(work), batch_(batch_size + space.most_successors()) {}

  // Before the first step, adds a state to layer 0.
  void start_from(const State& state) {
    if (!goal_ && space_.is_goal(state)) goal_ = states_.size();
    states_.push_back(state);
    next_ = states_.size();
  }

  [[nodiscard]] std::size_t depth() const { return depth_; }
  [[nodiscard]] std::size_t size() const { return states_.size(); }
  [[nodiscard]] std::size_t width() const { return next_ - current_; }
  [[nodiscard]] const State& in_layer(std::size_t i) const { return states_[current_ + i]; }

  // Whether a goal has been met. The first one met is a nearest one.
  [[nodiscard]] bool arrived() const { return goal_.has_value(); }

  // Expands the current layer, and makes the next one current. If `chosen` is not empty, it has a
  // flag for each state, and only those are expanded. It ends early on meeting the first goal, or
  // once the new layer is wider than `widest`, after which the sweep is fit only to be dropped.
  Task step(std::span<const std::uint8_t> chosen = {}, std::size_t widest = SIZE_MAX) {
    const bool had_arrived = arrived();
    // A state that was passed over can be met again from any depth.
    forgets_ = forgets_ && chosen.empty();
    for (std::size_t i = current_;
         i < next_ && arrived() == had_arrived && size() - next_ <= widest;) {
      const std::size_t made = fill_batch(i, chosen);
      if (!table_.has_room_for(made)) co_await rebuild_table(made);
      keep_new(std::span(batch_).first(made));
      co_await Spend{static_cast<std::int64_t>(made / (Narrow<State> ? 4 : 1) + 1)};
    }
    previous_ = std::exchange(current_, std::exchange(next_, states_.size()));
    ++depth_;
    work_.hold(size(), width());
  }

  [[nodiscard]] std::vector<Hop> route() const {
    std::vector<Hop> hops(depth_);
    std::size_t i = goal_.value_or(0);
    for (auto hop = hops.rbegin(); hop != hops.rend(); ++hop, i = states_[i].parent) {
      *hop = space_.hop(states_[i]);
    }
    return hops;
  }

 private:
  // Making many successors and then looking them all up lets the look-ups overlap.
  static constexpr std::size_t batch_size = 128;
  static constexpr std::uint64_t golden = 0x9E3779B97F4A7C15;

  // The two hot loops are each one flat function, even in a build for size.
  [[gnu::noinline, gnu::flatten]] std::size_t fill_batch(std::size_t& next,
                                                         std::span<const std::uint8_t> chosen) {
    State* const first = batch_.data();
    State* out = first;
    std::size_t i = next;
    std::size_t expanded = 0;
    for (const std::size_t end = std::min(next_, i + batch_size);
         i < end && out < first + batch_size; ++i) {
      if (!chosen.empty() && chosen[i - current_] == 0) continue;
      // A copy, for the successors to inherit their parent's index from.
      State state = states_[i];
      state.parent = static_cast<std::uint32_t>(i);
      out = space_.expand(state, out);
      ++expanded;
    }
    next = i;
    job_.findings().nodes += expanded;
    work_.generated += out - first;
    return out - first;
  }

  [[gnu::noinline, gnu::flatten]] void keep_new(std::span<const State> batch) {
    for (const State& state : batch) {
      if (!enter(state, states_.size())) continue;
      if (space_.is_goal(state) && !goal_) goal_ = states_.size();
      states_.push_back(state);
    }
  }

  // A narrow key is its own entry. A wide one's is half of its hash, and the index of its state.
  [[gnu::always_inline]] bool enter(const State& state, std::size_t index) {
    if constexpr (Narrow<State>) {
      const std::uint64_t key = state.key();
      return table_.insert(key, (key ^ key >> 31U) * golden,
                           [key](std::uint64_t entry) { return entry == key; });
    } else {
      std::array<std::uint64_t, (sizeof(Position) + 7) / 8> words{};
      std::memcpy(words.data(), state.key().data(), sizeof(Position));
      std::uint64_t hash = 0;
      for (const std::uint64_t word : words) hash = (hash ^ hash >> 31U ^ word) * golden;
      const std::uint64_t tag = hash >> 32U;
      return table_.insert(tag << 32U | (index + 1), hash, [&](std::uint64_t entry) {
        return entry >> 32U == tag &&
               states_[static_cast<std::uint32_t>(entry) - 1].key() == state.key();
      });
    }
  }

  Task rebuild_table(std::size_t more) {
    const std::size_t first = forgets_ ? previous_ : 0;
    const std::size_t live = size() - first + more;
    // Room to spare makes rebuilding rare and probes short, while it costs little.
    co_await table_.reset(live + std::min<std::size_t>(3 * live, 1U << 18U));
    for (std::size_t i = first; i < size();) {
      for (const std::size_t end = std::min(size(), i + batch_size); i < end; ++i) {
        enter(states_[i], i);
      }
      co_await Spend{batch_size / 4};
    }
  }

  Space& space_;
  TaskJob& job_;
  Work& work_;
  Paged<State> states_;
  Table table_;
  std::vector<State> batch_;
  std::size_t previous_ = 0;
  std::size_t current_ = 0;
  std::size_t next_ = 0;
  std::size_t depth_ = 0;
  std::optional<std::size_t> goal_;
  bool forgets_ = true;
};

}  // namespace puzzlewright::blocks
