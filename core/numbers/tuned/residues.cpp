#include "numbers/tuned/residues.hpp"

namespace puzzlewright::numbers {

Task Residues::build() {
  columns_.resize(tables_.leaves() + 1);
  const std::vector<Subset> sides = hand_.subsets(tables_.leaves());
  for (std::size_t i = 0; i < sides.size();) {
    const Subset side = sides[i++];
    if (tables_.entries(side).size() == 0) continue;
    if (!reduce(side)) {
      modulus_ = modulus_.next();
      i = 0;
    }
    co_await Spend{1 + std::int64_t{tables_.entries(side).size()}};
  }
}

// Fails if the prime will not do. With i the inverse of n*d, n/d is n*n*i and d/n is d*d*i.
bool Residues::reduce(Subset side) {
  const Range entries = tables_.entries(side);
  Column& column = columns_[side];
  column.residues.resize(entries.size());
  column.inverses.resize(entries.size());
  std::vector<std::uint32_t> products(entries.size());
  for (std::uint32_t i = 0; i < entries.size(); ++i) {
    const Rational value = tables_.value(entries.first + i);
    const auto [top, bottom] = value.modulo(modulus_.prime());
    products[i] = modulus_.multiply(top, bottom);
    if (products[i] == 0 && !value.is_zero()) return false;
    column.residues[i] = modulus_.multiply(top, top);
    column.inverses[i] = modulus_.multiply(bottom, bottom);
  }
  modulus_.invert(products);
  for (std::uint32_t i = 0; i < entries.size(); ++i) {
    column.residues[i] = modulus_.multiply(column.residues[i], products[i]);
    column.inverses[i] = modulus_.multiply(column.inverses[i], products[i]);
  }
  return true;
}

std::size_t Residues::count(Subset side) const {
  if (!tables_.is_wide(side)) return tables_.entries(side).size();
  std::size_t pairs = 0;
  for (const auto [small, large] : hand_.splits(side)) pairs += count(small) * count(large);
  return pairs * unsigned_moves.size();
}

std::vector<std::uint32_t> Residues::spread(Subset wide) const {
  std::vector<std::uint32_t> items(count(wide));
  auto item = items.begin();
  const Modulus modulus = modulus_;
  for (const auto [small, large] : hand_.splits(wide)) {
    const Column& a = columns_[small];
    const Column& b = columns_[large];
    for (std::size_t i = 0; i < a.residues.size(); ++i) {
      for (std::size_t j = 0; j < b.residues.size(); ++j) {
        for (std::size_t move = 0; move < unsigned_moves.size(); ++move) {
          *item++ = residue_of(modulus, a, i, move, b, j);
        }
      }
    }
  }
  return items;
}

std::optional<Rational> Residues::value(Subset side, std::size_t item) const {
  const auto nth = [&](Subset tabulated, std::size_t i) {
    return tables_.value(tables_.entries(tabulated).first + static_cast<Entry>(i));
  };
  if (!tables_.is_wide(side)) return nth(side, item);
  std::size_t pair = item / unsigned_moves.size();
  for (const auto [small, large] : hand_.splits(side)) {
    const std::size_t width = count(large);
    if (width == 0) continue;
    if (pair / width < count(small)) {
      return tables_.result(nth(small, pair / width), item % unsigned_moves.size(),
                            nth(large, pair % width));
    }
    pair -= count(small) * width;
  }
  return std::nullopt;
}

}  // namespace puzzlewright::numbers
