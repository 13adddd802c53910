#include "common/driver.hpp"

#include <new>
#include <span>
#include <utility>

#include "common/memory.hpp"

namespace puzzlewright {
namespace {

// Work between two readings of the clock: at most a millisecond or two.
constexpr std::int64_t step_units = 2000;

// Far above any puzzle. web/engine/lines.ts relies on this to cut off an endless line.
constexpr std::size_t longest_record = 100'000;

// An answer becomes one JavaScript string, and engines refuse those of 512 MiB.
bool is_too_long_to_deliver(const std::vector<std::string>& solutions) {
  constexpr std::size_t most_bytes = 200'000'000;
  return !solutions.empty() && solutions.size() > most_bytes / (solutions.back().size() + 3);
}

struct Stats {
  std::uint64_t nodes;
  double ms;
  const Job& job;

  void describe(Json& json) const { job.describe_work(json.field("nodes", nodes).field("ms", ms)); }
};

struct Progress {
  const Findings& findings;
  std::optional<double> fraction;
  std::span<const std::string> fresh;

  void describe(Json& json) const {
    json.field("nodes", findings.nodes).field("count", findings.count);
    json.field("fraction", fraction).field("solutions", fresh);
  }
};

}  // namespace

Driver::Driver(Subject subject, Settings settings, Clock clock)
    : subject_(subject),
      settings_(std::move(settings)),
      clock_(std::move(clock)),
      reader_(subject.shape, settings_.text("layout")),
      wanted_{.limit = static_cast<std::uint64_t>(settings_.integer("limit", 1)),
              .count_all = settings_.flag("countAll")},
      timeout_ms_(static_cast<double>(settings_.integer("timeoutMs", Budget::unlimited))),
      memory_bytes_(settings_.integer("memoryMib", 1024) * 1024 * 1024),
      parts_(settings_.integer("parts", 1)),
      to_skip_(settings_.integer("part", 0)),
      single_(settings_.flag("single")) {}

std::string Driver::run(double slice_ms) {
  answers_ = "[";
  double now = clock_();
  const double deadline = now + slice_ms;
  bool busy = true;
  do {
    busy = attempt_ || take_up_next();
    if (attempt_) {
      step(*attempt_, now);
    } else {
      now = clock_();
    }
  } while (busy && !cancelled_ && now < deadline);

  write_slice();
  if (cancelled_ || (!attempt_ && exhausted_)) return "done";
  return busy ? "working" : "hungry";
}

// False when the input holds no further puzzle, for now or for good.
bool Driver::take_up_next() {
  if (exhausted_ || (single_ && !reader_.closed())) return false;
  if (single_) {
    take_up_only();
    exhausted_ = true;
    return true;
  }
  while (const std::optional<Record> record = reader_.next()) {
    if (to_skip_-- > 0) continue;
    to_skip_ = parts_ - 1;
    take_up(pose(*record));
    return true;
  }
  exhausted_ = reader_.closed();
  return false;
}

// A stray line beside a puzzle is better told what is wrong with it than that it is a second one.
void Driver::take_up_only() {
  Result<Posed> first = pose(reader_.next().value_or(Record{}));
  const std::optional<Record> second = first ? reader_.next() : std::nullopt;
  if (!second) {
    take_up(std::move(first));
    return;
  }
  take_up(pose(*second).and_then([&](const Posed&) -> Result<Posed> {
    return fail(Place{second->line, 1}, "several-puzzles");
  }));
}

Result<Posed> Driver::pose(const Record& record) const {
  if (record.text.size() > longest_record) {
    return fail(Place{record.line, 1}, "too-long", longest_record);
  }
  return subject_.pose(record.text, settings_).transform_error([&](Error error) {
    Place place = error.place.value_or(Place{});
    place.line += record.line - 1;
    error.place = place;
    return error;
  });
}

void Driver::take_up(Result<Posed> posed) {
  if (posed) {
    attempt_ = Attempt{std::move(*posed), wanted_, memory_bytes_};
  } else {
    new_answer()
        .field("kind", subject_.kind)
        .field("status", "invalid")
        .field("error", posed.error());
  }
}

void Driver::step(Attempt& attempt, double& now) {
  bool over = false;
  std::string_view stopped_by;
  if (cancelled_) {
    stopped_by = "cancelled";
  } else {
    try {
      const MemoryAccount account(attempt.bytes_left);
      Budget budget(step_units);
      over = attempt.posed.job->advance(budget, attempt.findings);
      if (!over && is_too_long_to_deliver(attempt.findings.solutions)) stopped_by = "memory";
    } catch (const std::bad_alloc&) {
      stopped_by = "memory";
    }
  }
  const double before = std::exchange(now, clock_());
  attempt.ms += now - before;
  if (!over && stopped_by.empty() && attempt.ms >= timeout_ms_) stopped_by = "time";
  if (over || !stopped_by.empty()) {
    answer(attempt, stopped_by);
    attempt_.reset();
    now = clock_();  // Writing one answer is no part of the next one's time.
  }
}

void Driver::answer(const Attempt& attempt, std::string_view stopped_by) {
  const Findings& found = attempt.findings;
  Json json = new_answer();
  json.field("kind", subject_.kind).field("puzzle", attempt.posed.puzzle);
  if (stopped_by.empty()) {
    json.field("status", found.count > 0 ? "solved" : "unsolvable");
  } else {
    json.field("status", "stopped").field("reason", stopped_by);
  }
  json.field("solutions", found.solutions).field("count", found.count);
  json.field("complete", stopped_by.empty() && found.is_complete());
  attempt.posed.job->describe(json);
  json.field("stats", Stats{found.nodes, attempt.ms, *attempt.posed.job});
}

Json Driver::new_answer() {
  if (answers_.size() > 1) answers_ += ',';
  return Json(answers_);
}

void Driver::write_slice() {
  answers_ += ']';
  slice_.clear();
  Json json(slice_);
  json.field("answers", Json::Raw{answers_});
  if (!attempt_) return;
  std::span<const std::string> fresh;
  if (settings_.flag("stream")) {
    fresh = std::span(attempt_->findings.solutions).subspan(attempt_->streamed);
    attempt_->streamed += fresh.size();
  }
  json.field("progress", Progress{attempt_->findings, attempt_->posed.job->fraction(), fresh});
}

}  // namespace puzzlewright
