#include "queens/count/count.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <bit>
#include <vector>

#include "common/random.hpp"
#include "queens/count/matcher.hpp"

namespace puzzlewright::queens::count_test {
namespace {

// The plain search, rank by rank. A class is counted at its least member.
struct Oracle {
  int size;
  std::vector<int> files{};
  std::uint64_t all = 0;
  std::uint64_t classes = 0;

  [[nodiscard]] bool is_least() const {
    std::vector<int> image = files;
    for (int step = 0; step < 4; ++step) {
      const std::vector<int> before = image;
      for (int rank = 0; rank < size; ++rank) image[before[rank]] = rank;
      if (image < files) return false;
      std::ranges::reverse(image);
      if (image < files) return false;
    }
    return true;
  }

  void search(unsigned taken, unsigned left, unsigned right) {
    if (std::ssize(files) == size) {
      ++all;
      if (is_least()) ++classes;
    }
    for (unsigned open = ((1U << size) - 1) & ~(taken | left | right); open != 0;
         open &= open - 1) {
      const unsigned queen = open & -open;
      files.push_back(std::countr_zero(queen));
      search(taken | queen, (left | queen) << 1U, (right | queen) >> 1U);
      files.pop_back();
    }
  }
};

bool step(Job& job, Findings& findings, std::int64_t units) {
  Budget budget(units);
  return job.advance(budget, findings);
}

std::uint64_t counted(int size, bool up_to_symmetry, std::uint32_t shares, std::int64_t units) {
  std::uint64_t total = 0;
  for (std::uint32_t index = 0; index < shares; ++index) {
    const JobPtr job = count_solutions(size, up_to_symmetry, {index, shares});
    Findings findings;
    while (!step(*job, findings, units)) continue;
    CHECK(job->fraction() == 1.0);
    total += findings.count;
  }
  return total;
}

TEST_CASE("counts agree with a plain search, however they are shared and sliced") {
  // 12 is the first size past 5 with solutions that a quarter turn leaves unchanged.
  for (int size = smallest_counted; size <= 12; ++size) {
    CAPTURE(size);
    Oracle oracle{size};
    oracle.search(0, 0, 0);
    for (const std::uint32_t shares : {1U, 2U, 3U, 7U}) {
      CAPTURE(shares);
      const std::int64_t units = shares % 2 == 1 ? 1 : Budget::unlimited;
      CHECK(counted(size, false, shares, units) == oracle.all);
      CHECK(counted(size, true, shares, units) == oracle.classes);
    }
  }
}

TEST_CASE("a count and its fraction only rise, and shares are even") {
  std::vector<double> nodes;
  for (const std::uint32_t index : {0U, 1U}) {
    const JobPtr job = count_solutions(14, true, {index, 2});
    Findings findings;
    bool rising = true;
    for (bool over = false; !over;) {
      const std::uint64_t count = findings.count;
      const auto fraction = job->fraction();
      over = step(*job, findings, 100);
      rising = rising && findings.count >= count && job->fraction() >= fraction;
    }
    CHECK(rising);
    nodes.push_back(static_cast<double>(findings.nodes));
  }
  CHECK(nodes[0] == doctest::Approx(nodes[1]).epsilon(0.1));
}

// Only boards too slow to count here have full blocks and long digits.
TEST_CASE("matching in bulk agrees with matching pair by pair") {
  Random random(1);
  const auto halves = [&](count::Geometry geometry, std::size_t how_many) {
    std::vector<count::Diagonals> made(how_many);
    for (count::Diagonals& half : made) {
      for (int i = 0; i < geometry.side; ++i)
        half |= count::Diagonals{1} << random.below(geometry.end_of_shared_bits() + 2);
      half &= ~(count::Diagonals{1} << count::padding_bit);
    }
    return made;
  };
  for (int side = 8; side <= largest_counted / 2; ++side) {
    CAPTURE(side);
    const count::Geometry geometry{side, false};
    const auto wests = halves(geometry, 4000 + 100 * side);
    const auto easts = halves(geometry, 50);
    std::uint64_t expected = 0;
    for (const count::Diagonals east : easts) {
      const count::Diagonals image = geometry.west_to_east(east);
      for (const count::Diagonals west : wests)
        if ((west & image) == 0) expected += ((west | east) & count::tied) != 0 ? 1 : 2;
    }
    count::Matcher matcher(geometry);
    std::uint64_t score = 0;
    for (auto rest = matcher.grouped(wests); !rest.empty();) {
      const auto block = rest.first(std::min(rest.size(), count::Matcher::block_size));
      score += matcher.score(block, easts);
      rest = rest.subspan(block.size());
    }
    CHECK(score == expected);
  }
}

}  // namespace
}  // namespace puzzlewright::queens::count_test
