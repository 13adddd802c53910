// Turns a kind into a Subject for the driver: every question about a puzzle becomes a job.
#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "common/driver.hpp"
#include "common/kind.hpp"

namespace puzzlewright {

inline JobPtr announce(Verdict verdict) {
  return reply([verdict = std::move(verdict)](Json& json) {
    constexpr std::array names = {"correct", "incomplete", "wrong", "invalid"};
    json.field("verdict", names[std::to_underlying(verdict.status)]).field("fault", verdict.why);
  });
}

template <PuzzleKind K>
Result<Posed> pose(std::string_view text, const Settings& settings) {
  const std::string_view question = settings.text("question", "solve");
  if constexpr (Generates<K>) {
    if (question == "generate") return Posed{"", K::generate(settings)};
  }
  return K::parse(text, settings).and_then([&](const K::Puzzle& puzzle) -> Result<Posed> {
    if (question == "solve") return Posed{K::format(puzzle), K::solve(puzzle, settings)};
    if (question == "check") {
      return Posed{K::format(puzzle), announce(K::check(puzzle, settings.text("attempt")))};
    }
    for (const auto& [name, ask] : K::questions) {
      if (name == question) return Posed{K::format(puzzle), ask(puzzle, settings)};
    }
    return fail(std::nullopt, "unknown-question", question);
  });
}

template <PuzzleKind K>
constexpr Subject subject = {K::name, K::shape, pose<K>};

}  // namespace puzzlewright
