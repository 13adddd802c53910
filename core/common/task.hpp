// Jobs written as coroutines, for searches with several phases or a recursive shape. A Task may
// `co_await` another Task, which is a call, or `Spend{units}`, which pauses the whole job if that
// was the last of its budget. A call costs an allocation, so keep hot loops in plain functions.
#pragma once

#include <coroutine>
#include <cstdint>
#include <utility>

#include "common/job.hpp"

namespace puzzlewright {

struct Spend {
  std::int64_t units = 1;
};

// Ends the job there and then, from any depth.
struct Quit {};

class [[nodiscard]] Task {
 public:
  // What the tasks of one job share. Calls and returns only set `next`, and the job's loop resumes
  // it: WebAssembly has no tail calls to hand control over with.
  struct Thread {
    std::coroutine_handle<> next;
    Budget* budget = nullptr;
  };

  // The language calls these members on an object, and the analyser never sees a promise built.
  // NOLINTBEGIN(readability-convert-member-functions-to-static,clang-analyzer-core.*)
  struct Pause : std::suspend_always {
    bool skip = false;
    [[nodiscard]] bool await_ready() const noexcept { return skip; }
  };

  struct promise_type {
    Thread* thread = nullptr;
    std::coroutine_handle<> caller;

    Task get_return_object() { return Task(Handle::from_promise(*this)); }
    std::suspend_always initial_suspend() noexcept { return {}; }
    [[nodiscard]] std::suspend_always final_suspend() const noexcept {
      thread->next = caller;
      return {};
    }
    void return_void() {}
    void unhandled_exception() { throw; }

    Pause await_transform(const Task& callee) {
      if (callee) callee.start(*thread, Handle::from_promise(*this));
      return {.skip = !callee};
    }
    [[nodiscard]] Pause await_transform(Spend cost) const {
      thread->budget->spend(cost.units);
      return {.skip = thread->budget->remains()};
    }
    [[nodiscard]] std::suspend_always await_transform(Quit /*quit*/) const {
      thread->next = nullptr;
      return {};
    }
  };
  // NOLINTEND(readability-convert-member-functions-to-static,clang-analyzer-core.*)

  Task() = default;
  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  Task& operator=(Task&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Task() {
    if (handle_) handle_.destroy();
  }

  // An empty task has nothing to do, which lets a plain function decline to call a coroutine.
  explicit operator bool() const { return static_cast<bool>(handle_); }

  void start(Thread& thread, std::coroutine_handle<> caller) const {
    handle_.promise().thread = &thread;
    handle_.promise().caller = caller;
    thread.next = handle_;
  }

 private:
  using Handle = std::coroutine_handle<promise_type>;
  explicit Task(Handle handle) : handle_(handle) {}

  Handle handle_;
};

class TaskJob : public Job {
 public:
  bool advance(Budget& budget, Findings& findings) final {
    thread_.budget = &budget;
    findings_ = &findings;
    if (!task_) {
      task_ = run();
      task_.start(thread_, nullptr);
    }
    while (thread_.next && budget.remains()) thread_.next.resume();
    return !thread_.next;
  }

  // Only good until the next pause.
  [[nodiscard]] Findings& findings() const { return *findings_; }

 protected:
  virtual Task run() = 0;

  // Runs another job to its end on this one's budget.
  Task complete(Job& job, Findings& found) const {
    while (!job.advance(*thread_.budget, found)) co_await Spend{0};
    findings_->nodes += found.nodes;
  }

  // Likewise, but what it finds is this job's own.
  Task delegate(Job& job) const {
    while (!job.advance(*thread_.budget, *findings_)) co_await Spend{0};
  }

 private:
  Task::Thread thread_;
  Findings* findings_ = nullptr;
  Task task_;
};

}  // namespace puzzlewright
