#include "numbers/tuned/sieve.hpp"

#include <array>
#include <bit>

namespace puzzlewright::numbers {
namespace {

// Enough arcs that under one in a hundred is marked, so long as they still fit in cache.
unsigned arc_bits(std::size_t members) {
  return std::min(static_cast<unsigned>(std::bit_width(members)) + 9, 21U);
}

}  // namespace

Sieve::Sieve(const Modulus& modulus, std::span<const std::uint32_t> residues)
    : modulus_(modulus),
      shift_(64 - arc_bits(residues.size())),
      arcs_(std::size_t{1} << (arc_bits(residues.size()) - 5)),
      members_(std::bit_ceil(2 * residues.size() + 1), vacant) {
  for (const std::uint32_t residue : residues) {
    std::uint32_t& slot = members_[slot_of(without_sign(residue))];
    if (slot != vacant) continue;
    slot = without_sign(residue);
    const std::uint64_t phase = unit_ * residue;
    for (const std::uint64_t end : {phase - slack, phase + slack, -phase - slack, slack - phase}) {
      const auto arc = static_cast<std::uint32_t>(end >> shift_);
      arcs_[arc / 32] |= 1U << (arc % 32);
    }
  }
}

std::size_t Sieve::slot_of(std::uint32_t member) const {
  const std::size_t mask = members_.size() - 1;
  std::size_t slot = ((member * 0x9E3779B1U) >> 12U) & mask;
  while (members_[slot] != member && members_[slot] != vacant) slot = (slot + 1) & mask;
  return slot;
}

void Sieve::sift(const Column& a, std::size_t i, const Column& b, std::vector<Hit>& hits) const {
  hits.clear();
  const std::uint64_t phase = phase_of(a.residues[i]);
  const std::uint64_t inverse_phase = phase_of(a.inverses[i]);
  const std::uint64_t unit = unit_;
  const auto marked = [arcs = arcs_.data(), shift = shift_](std::uint64_t point) {
    const auto arc = static_cast<std::uint32_t>(point >> shift);
    return arcs[arc / 32] >> (arc % 32);
  };
  const std::span residues(b.residues);
  const std::span inverses(b.inverses);
  for (std::uint32_t j = 0; j < residues.size(); ++j) {
    const std::uint64_t r = residues[j];
    const std::array marks{marked(phase + unit * r), marked(phase * r), marked(phase - unit * r),
                           marked(phase * inverses[j]), marked(inverse_phase * r)};
    if (((marks[0] | marks[1] | marks[2] | marks[3] | marks[4]) & 1U) == 0) [[likely]]
      continue;
    for (std::uint32_t move = 0; move < marks.size(); ++move) {
      if ((marks[move] & 1U) == 0) continue;
      const std::uint32_t member = without_sign(residue_of(modulus_, a, i, move, b, j));
      if (members_[slot_of(member)] == member) hits.push_back({j, move});
    }
  }
}

}  // namespace puzzlewright::numbers
