// The definitions of "solution" and "the same", carried out literally on written expressions. It
// has no normal form and shares nothing with the solver but Rational.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "numbers/exact/expression.hpp"
#include "numbers/puzzle.hpp"

namespace puzzlewright::numbers {

class Oracle {
 public:
  // An algebraic class: how many numbers it uses, and what it comes to at an arbitrary point.
  using Class = std::pair<std::size_t, std::uint64_t>;

  explicit Oracle(const Puzzle& puzzle);

  [[nodiscard]] const std::set<Class>& solutions() const { return solutions_; }
  [[nodiscard]] Class class_of(const Expression& expression) const;

  // The classes with the fewest numbers among those that the player's rules lead to.
  [[nodiscard]] std::set<Class> cores(Class solution) const;

 private:
  // Prefix notation, with 'a' for the first input, and for any input equal to it.
  using Written = std::string;
  struct Made {
    Written written;
    Rational value;
    bool legal = true;
  };

  void join(unsigned subset, const Made& a, const Made& b);
  void note(unsigned subset, const Made& made);
  [[nodiscard]] char letter(const Rational& number) const;
  [[nodiscard]] Rational value(const Written& written) const;
  [[nodiscard]] std::vector<Written> rewrites(const Written& written) const;
  static Class classify(const Written& written);

  Puzzle puzzle_;
  std::vector<std::vector<Made>> made_;          // By subset.
  std::map<Class, std::set<Written>> writings_;  // Of the target, from any of the numbers.
  std::set<Class> solutions_;
};

}  // namespace puzzlewright::numbers
