#include <array>
#include <vector>

#include "common/random.hpp"
#include "numbers/exact/rational.hpp"
#include "numbers/tuned/modulus.hpp"
#include "numbers/tuned/sieve.hpp"
#include "numbers/values.hpp"
#include "support.hpp"

using namespace puzzlewright;
using namespace puzzlewright::numbers;

namespace {

// Of every width up to a few hundred bits, so that each boundary between representations is met.
Rational random_rational(Random& random) {
  const auto part = [&] {
    return static_cast<std::int64_t>(random.next() >> (3 + random.below(61))) + 1;
  };
  Rational value = random.below(2) == 0 ? 1 : -1;
  for (std::size_t factors = 1 + random.below(3); factors > 0; --factors) {
    const std::int64_t top = part();
    value = value * Rational(top, random.below(2) == 0 ? 1 : part());
  }
  return value;
}

}  // namespace

TEST_CASE("large values come out digit for digit") {
  const Rational nines = 999'999'999'999'999'999;
  CHECK((nines * nines).text() == "999999999999999998000000000000000001");
  CHECK((Rational(-1) / nines - nines).text() ==
        "-999999999999999998000000000000000002/999999999999999999");
  Rational factorial = 1;
  for (int n = 1; n <= 30; ++n) factorial = factorial * n;
  CHECK(factorial.text() == "265252859812191058636308480000000");
  CHECK((factorial / 31).floor().text() == "8556543864909388988268015483870");
  CHECK(Rational(-7, 2).floor() == -4);
}

TEST_CASE("rationals keep the laws of a field, and agree with arithmetic modulo a prime") {
  Random random(1);
  const Modulus modulus;
  const auto residue = [&](const Rational& value) {
    const auto [top, bottom] = value.modulo(modulus.prime());
    std::array inverse{bottom};
    modulus.invert(inverse);
    const std::uint32_t size = modulus.multiply(top, inverse[0]);
    return value.is_negative() ? modulus.subtract(0, size) : size;
  };
  ValueList stored;
  for (std::uint32_t trial = 0; trial < 1000; ++trial) {
    const Rational a = random_rational(random);
    const Rational b = random_rational(random);
    INFO(a.text(), " and ", b.text());
    REQUIRE(a + b - b == a);
    REQUIRE(a * b / b == a);
    REQUIRE((a - a) == 0);
    REQUIRE((a + b) * (a - b) == a * a - b * b);
    REQUIRE((a < b) == (a - b).is_negative());
    REQUIRE((a.floor() <= a && a < a.floor() + 1 && a.floor().is_whole()));
    REQUIRE(residue(a + b) == (residue(a) + residue(b)) % modulus.prime());
    REQUIRE(residue(a * b) == std::uint64_t{residue(a)} * residue(b) % modulus.prime());
    stored.push_back(a);
    REQUIRE(stored[trial] == a);
  }
}

TEST_CASE("the sieve never stops a member, of either sign") {
  Random random(2);
  const Modulus modulus = Modulus().next();
  Column column{{0, 1, modulus.prime() - 1}, {}};
  while (column.residues.size() < 300) column.residues.push_back(random.below(modulus.prime()));
  column.inverses = column.residues;
  modulus.invert(column.inverses);
  std::vector<Sieve::Hit> hits;
  for (std::size_t i = 0; i < column.residues.size(); ++i) {
    std::vector<std::uint32_t> members;
    for (std::size_t j = 0; j < 5 * column.residues.size(); ++j) {
      const std::uint32_t member = residue_of(modulus, column, i, j % 5, column, j / 5);
      members.push_back(random.below(2) == 0 ? member : modulus.subtract(0, member));
    }
    Sieve(modulus, members).sift(column, i, column, hits);
    REQUIRE(hits.size() == members.size());
  }
}
