// The tables modulo a prime, for the sieve.
//
// The prime is chosen to divide neither the numerator nor the denominator of any nonzero tabulated
// value. One move on two such values therefore has a residue, and the right one, which is why the
// sieve loses no solution whatever the inputs. The values of a wide side may vanish modulo the
// prime without being zero, but then they can be no factor of a tabulated value, and need no
// reciprocal.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/task.hpp"
#include "numbers/tuned/modulus.hpp"
#include "numbers/tuned/sieve.hpp"
#include "numbers/tuned/tables.hpp"

namespace puzzlewright::numbers {

class Residues {
 public:
  Residues(const Hand& hand, const Tables& tables) : hand_(hand), tables_(tables) {}
  Task build();

  [[nodiscard]] const Modulus& modulus() const { return modulus_; }

  // A tabulated side has an item for each entry. A wide one has an item for each move on each pair
  // of entries of its halves, repeats and all, and its column is made afresh when it is needed.
  [[nodiscard]] std::size_t count(Subset side) const;
  [[nodiscard]] const Column& column(Subset tabulated) const { return columns_[tabulated]; }
  [[nodiscard]] std::vector<std::uint32_t> spread(Subset wide) const;
  [[nodiscard]] std::optional<Rational> value(Subset side, std::size_t item) const;

 private:
  bool reduce(Subset side);

  const Hand& hand_;
  const Tables& tables_;
  Modulus modulus_;
  std::vector<Column> columns_;
};

}  // namespace puzzlewright::numbers
