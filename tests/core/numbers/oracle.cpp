#include "oracle.hpp"

#include <algorithm>
#include <bit>

#include "common/random.hpp"

namespace puzzlewright::numbers {
namespace {

bool is_leaf(char symbol) { return symbol >= 'a'; }

std::pair<std::string, std::string> operands(const std::string& written) {
  std::size_t end = 1;
  for (int wanted = 1; wanted > 0; ++end) wanted += is_leaf(written[end]) ? -1 : 1;
  return {written.substr(1, end - 1), written.substr(end)};
}

// Two different rational functions all but certainly differ at a random point of a large field.
using Wide = unsigned __int128;
constexpr std::uint64_t prime = (std::uint64_t{1} << 61U) - 1;

std::uint64_t times(std::uint64_t a, std::uint64_t b) { return Wide{a} * b % prime; }

std::uint64_t over(std::uint64_t a, std::uint64_t b) {
  for (std::uint64_t power = prime - 2; power != 0; power /= 2, b = times(b, b)) {
    if (power % 2 != 0) a = times(a, b);
  }
  return a;
}

std::uint64_t evaluate(const char*& symbol, const std::uint64_t*& variable) {
  const char op = *symbol++;
  if (is_leaf(op)) return *variable++;
  const std::uint64_t a = evaluate(symbol, variable);
  const std::uint64_t b = evaluate(symbol, variable);
  if (op == '+' || op == '-') return (a + (op == '+' ? b : prime - b)) % prime;
  return op == '*' ? times(a, b) : over(a, b);
}

}  // namespace

Oracle::Oracle(const Puzzle& puzzle) : puzzle_(puzzle), made_(1U << puzzle.numbers.size()) {
  for (unsigned subset = 1; subset < made_.size(); ++subset) {
    if (std::has_single_bit(subset)) {
      const Rational& number = puzzle_.numbers[std::countr_zero(subset)];
      note(subset, {{letter(number)}, number, true});
    }
    for (unsigned left = (subset - 1) & subset; left != 0; left = (left - 1) & subset) {
      for (const Made& a : made_[left]) {
        for (const Made& b : made_[subset ^ left]) join(subset, a, b);
      }
    }
  }
}

void Oracle::join(unsigned subset, const Made& a, const Made& b) {
  const Rational least = puzzle_.rules == Rules::countdown ? 1 : 0;
  for (const char op : std::string_view(b.value.is_zero() ? "+-*" : "+-*/")) {
    const Rational result = apply(a.value, static_cast<Op>(op), b.value);
    const bool legal = puzzle_.rules == Rules::all || (result.is_whole() && result >= least);
    note(subset, {op + a.written + b.written, result, a.legal && b.legal && legal});
  }
}

void Oracle::note(unsigned subset, const Made& made) {
  const bool is_all = subset + 1 == made_.size();
  if (!is_all) made_[subset].push_back(made);
  if (made.value != puzzle_.target) return;
  const Class found = classify(made.written);
  writings_[found].insert(made.written);
  if (made.legal && (is_all || puzzle_.rules == Rules::countdown)) solutions_.insert(found);
}

char Oracle::letter(const Rational& number) const {
  return static_cast<char>('a' +
                           (std::ranges::find(puzzle_.numbers, number) - puzzle_.numbers.begin()));
}

Rational Oracle::value(const Written& written) const {
  if (is_leaf(written[0])) return puzzle_.numbers[written[0] - 'a'];
  const auto [x, y] = operands(written);
  return apply(value(x), static_cast<Op>(written[0]), value(y));
}

// Every input gets a variable of its own; the least result over the ways to share them among equal
// inputs names the class.
Oracle::Class Oracle::classify(const Written& written) {
  std::string leaves = written;
  std::erase_if(leaves, [](char symbol) { return !is_leaf(symbol); });
  std::string sorted = leaves;
  std::ranges::sort(sorted);
  std::vector<std::size_t> order(leaves.size());
  for (std::size_t i = 0; i < order.size(); ++i) order[i] = i;
  std::uint64_t least = prime;
  do {
    if (!std::ranges::equal(leaves, order, {}, {}, [&](std::size_t i) { return sorted[i]; }))
      continue;
    std::vector<std::uint64_t> variables;
    variables.reserve(order.size());
    for (const std::size_t i : order) {
      variables.push_back(Random(16 * sorted[i] + i - sorted.find(sorted[i])).next() % prime);
    }
    const char* symbol = written.data();
    const std::uint64_t* variable = variables.data();
    least = std::min(least, evaluate(symbol, variable));
  } while (std::ranges::next_permutation(order).found);
  return {leaves.size(), least};
}

Oracle::Class Oracle::class_of(const Expression& expression) const {
  std::vector<Written> stack;
  for (const Expression::Node& node : expression.nodes()) {
    if (node.op == Op::none) {
      stack.push_back({letter(node.value)});
    } else {
      const Written right = stack.back();
      stack.pop_back();
      stack.back() = static_cast<char>(node.op) + stack.back() + right;
    }
  }
  return classify(stack.back());
}

std::vector<Oracle::Written> Oracle::rewrites(const Written& written) const {
  const char op = written[0];
  if (is_leaf(op)) return {};
  const auto [x, y] = operands(written);
  const auto joined = [op](const Written& a, const Written& b) { return op + a + b; };
  const bool scales = op == '*' || op == '/';
  std::vector<Written> results;
  if (value(y) == (scales ? 1 : 0) || (scales && value(x) == 0)) results.push_back(x);
  if ((op == '-' || op == '/') && value(x) == value(y)) results.push_back(joined(y, x));
  for (const Written& left : rewrites(x)) results.push_back(joined(left, y));
  for (const Written& right : rewrites(y)) results.push_back(joined(x, right));
  return results;
}

std::set<Oracle::Class> Oracle::cores(Class solution) const {
  std::set<Class> reached{solution};
  for (std::vector<Class> pending{solution}; !pending.empty();) {
    const Class from = pending.back();
    pending.pop_back();
    for (const Written& written : writings_.at(from)) {
      for (const Written& next : rewrites(written)) {
        if (const Class to = classify(next); reached.insert(to).second) pending.push_back(to);
      }
    }
  }
  const std::size_t fewest = reached.begin()->first;
  std::erase_if(reached, [&](const Class& other) { return other.first > fewest; });
  return reached;
}

}  // namespace puzzlewright::numbers
