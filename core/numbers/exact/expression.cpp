#include "numbers/exact/expression.hpp"

#include <algorithm>
#include <utility>

namespace puzzlewright::numbers {

void Step::describe(Json& json) const {
  json.field("left", left.text()).field("op", std::string(1, static_cast<char>(op)));
  json.field("right", right.text()).field("value", apply(left, op, right).text());
}

void Expression::push(Rational number) { nodes_.push_back({Op::none, std::move(number)}); }

void Expression::push(Op op) {
  const Node& left = nodes_[left_of(nodes_.size())];
  const Node& right = nodes_.back();
  nodes_.push_back({op, apply(left.value, op, right.value), left.length + right.length + 1});
}

void Expression::push(const Expression& other) {
  for (Node node : other.nodes_) nodes_.push_back(std::move(node));
}

std::vector<Step> Expression::steps() const {
  std::vector<Step> steps;
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    if (nodes_[i].op == Op::none) continue;
    steps.push_back({nodes_[left_of(i)].value, nodes_[i].op, nodes_[i - 1].value});
  }
  return steps;
}

std::string Expression::text(std::span<const Rational> inputs) const {
  std::string out;
  write(nodes_.size() - 1, false, inputs, out);
  return out;
}

void Expression::write(std::size_t i, bool bracketed, std::span<const Rational> inputs,
                       std::string& out) const {
  const Node& node = nodes_[i];
  if (node.op == Op::none) bracketed |= node.value.is_negative() || !node.value.is_whole();
  if (bracketed) out += '(';
  if (node.op == Op::none) {
    out += node.value.text();
  } else {
    const Op left = nodes_[left_of(i)].op;
    const Op right = nodes_[i - 1].op;
    const bool tight = !is_additive(node.op);
    const bool like_input = node.op == Op::divide && node.length == 3 && !node.value.is_whole() &&
                            std::ranges::count(inputs, node.value) > 0;
    write(left_of(i), tight && is_additive(left), inputs, out);
    out += static_cast<char>(node.op);
    write(i - 1, like_input || (tight ? right != Op::none : is_additive(right)), inputs, out);
  }
  if (bracketed) out += ')';
}

}  // namespace puzzlewright::numbers
