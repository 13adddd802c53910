#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "common/json.hpp"
#include "numbers/exact/op.hpp"
#include "numbers/exact/rational.hpp"

namespace puzzlewright::numbers {

// One line of working.
struct Step {
  Rational left;
  Op op = Op::add;
  Rational right;

  void describe(Json& json) const;
};

// An expression as it is written, in postfix order, with the value of every part.
class Expression {
 public:
  struct Node {
    Op op = Op::none;
    Rational value;
    std::size_t length = 1;  // Of the sub-expression that ends here.
  };

  Expression() = default;
  explicit Expression(Rational number) { push(std::move(number)); }

  void push(Rational number);
  void push(Op op);  // Joins the last two sub-expressions; never divides by zero.
  void push(const Expression& other);

  [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
  [[nodiscard]] const Rational& value() const { return nodes_.back().value; }
  [[nodiscard]] std::vector<Step> steps() const;

  // ASCII, with the brackets that its shape needs. Where 1 divided by 2 could be taken for an input
  // 1/2 among `inputs`, it is written 1/(2).
  [[nodiscard]] std::string text(std::span<const Rational> inputs = {}) const;

 private:
  [[nodiscard]] std::size_t left_of(std::size_t i) const { return i - 1 - nodes_[i - 1].length; }
  void write(std::size_t i, bool bracketed, std::span<const Rational> inputs,
             std::string& out) const;

  std::vector<Node> nodes_;
};

}  // namespace puzzlewright::numbers
