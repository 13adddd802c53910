#include "numbers/tuned/modulus.hpp"

#include <utility>
#include <vector>

namespace puzzlewright::numbers {

Modulus Modulus::next() const {
  for (std::uint32_t candidate = prime_ - 2;; candidate -= 2) {
    std::uint32_t divisor = 3;
    while (divisor * divisor <= candidate && candidate % divisor != 0) divisor += 2;
    if (divisor * divisor > candidate) return Modulus(candidate);
  }
}

// Montgomery's trick: invert the product of them all, by Fermat's little theorem, and peel the
// factors off again.
void Modulus::invert(std::span<std::uint32_t> residues) const {
  std::vector<std::uint32_t> before(residues.size());
  std::uint32_t product = 1;
  for (std::size_t i = 0; i < residues.size(); ++i) {
    before[i] = product;
    if (residues[i] != 0) product = multiply(product, residues[i]);
  }
  std::uint32_t inverse = 1;
  for (std::uint32_t power = prime_ - 2; power != 0; power /= 2) {
    if (power % 2 != 0) inverse = multiply(inverse, product);
    product = multiply(product, product);
  }
  for (std::size_t i = residues.size(); i-- > 0;) {
    if (residues[i] == 0) continue;
    inverse = multiply(inverse, std::exchange(residues[i], multiply(inverse, before[i])));
  }
}

}  // namespace puzzlewright::numbers
