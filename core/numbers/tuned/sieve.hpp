// The inner loop of the tuned search: for which b in a column might a+b, a*b, a-b, a/b or b/a be,
// give or take its sign, in a set C?
//
// Values are residues modulo a prime p, and a residue r sits kr/p of the way round a circle, held
// as a 64-bit fraction: its phase. (Without the constant k, simple fractions would crowd together.)
// Machine arithmetic wraps just as the circle does, so with no reduction at all
//
//     phase(a + b) = phase(a) + phase(b)          phase(a * b) = phase(a) * b
//
// to within 2^31. The circle is cut into equal arcs, with one bit for each:
//
//     phase    0                                                        2^64
//              |....|..c.|....|....|...c|....|....|-c..|....|....|.-c.|....|
//     arcs_      0    1    0    0    1    1    0    1    0    0    1    0
//                                         ^ marked too: c is within `slack` of it
//
// A probe is one addition or multiplication, a shift and a load. The few that land on a marked arc
// are reduced properly and looked up in `members_`, an open-addressed table of C's residues.
//
// Invariant: every arc within `slack` of the phase of c or of -c is marked, for each c in C. So the
// sieve may pass a wrong b, about once in p/2|C| probes, but never stops a right one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "numbers/tuned/modulus.hpp"

namespace puzzlewright::numbers {

// The residues of some values, and of their reciprocals. Zero stands as its own reciprocal.
struct Column {
  std::vector<std::uint32_t> residues;
  std::vector<std::uint32_t> inverses;
};

// The residue, up to sign, of `unsigned_moves[move]` on a column's item i and another's item j.
inline std::uint32_t residue_of(const Modulus& modulus, const Column& a, std::size_t i,
                                std::size_t move, const Column& b, std::size_t j) {
  switch (move) {
    case 0:
      return modulus.add(a.residues[i], b.residues[j]);
    case 1:
      return modulus.multiply(a.residues[i], b.residues[j]);
    case 2:
      return modulus.subtract(a.residues[i], b.residues[j]);
    case 3:
      return modulus.multiply(a.residues[i], b.inverses[j]);
    default:
      return modulus.multiply(a.inverses[i], b.residues[j]);
  }
}

class Sieve {
 public:
  struct Hit {
    std::uint32_t item = 0;
    std::uint32_t move = 0;
  };

  Sieve(const Modulus& modulus, std::span<const std::uint32_t> residues);

  // Tries item i of `a` against all of `b`, and replaces `hits` with what gets through.
  void sift(const Column& a, std::size_t i, const Column& b, std::vector<Hit>& hits) const;

 private:
  static constexpr std::uint64_t slack = std::uint64_t{1} << 32U;
  static constexpr std::uint32_t scatter = 0x1A827999;  // k; any large number under p will do.
  static constexpr std::uint32_t vacant = ~0U;

  [[nodiscard]] std::uint32_t without_sign(std::uint32_t residue) const {
    return std::min(residue, modulus_.prime() - residue);
  }
  [[nodiscard]] std::uint64_t phase_of(std::uint32_t residue) const {
    return modulus_.fraction(modulus_.multiply(residue, scatter));
  }
  [[nodiscard]] std::size_t slot_of(std::uint32_t member) const;

  Modulus modulus_;
  std::uint64_t unit_ = phase_of(1);
  unsigned shift_;  // From a phase to its arc.
  std::vector<std::uint32_t> arcs_;
  std::vector<std::uint32_t> members_;
};

}  // namespace puzzlewright::numbers
