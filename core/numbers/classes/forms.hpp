// The normal form, under which expressions are equal exactly when they are algebraically the same.
//
// Runs of + and - flatten into one bag of signed terms, runs of * and / into one bag of factors,
// and signs are pulled outward. So b/(c-a)/d and b/(d*(c-a)) are both
//
//     - product{ b, 1/d, 1/sum{ +a, -c } }
//
// Each form is stored once, so comparing two is comparing two integers.
#pragma once

#include <array>
#include <cstdint>

#include "common/hash_index.hpp"
#include "common/paged.hpp"
#include "numbers/exact/expression.hpp"
#include "numbers/exact/op.hpp"
#include "numbers/puzzle.hpp"
#include "numbers/values.hpp"

namespace puzzlewright::numbers {

// A form, and whether it is flipped. That means negated, except among the factors of a product,
// where it means divided by.
class Term {
 public:
  Term() = default;
  constexpr Term(std::uint32_t form, bool flipped) : bits_(2 * form + (flipped ? 1 : 0)) {}

  [[nodiscard]] constexpr std::uint32_t form() const { return bits_ / 2; }
  [[nodiscard]] constexpr bool flipped() const { return bits_ % 2 != 0; }
  [[nodiscard]] constexpr Term flipped_if(bool flip) const { return {form(), flipped() != flip}; }
  [[nodiscard]] constexpr Term plain() const { return {form(), false}; }
  [[nodiscard]] constexpr std::uint32_t index() const { return bits_; }

  bool operator==(const Term&) const = default;

 private:
  std::uint32_t bits_ = 0;
};

class Bag {
 public:
  void add(Term part) { parts_[size_++] = part; }

  [[nodiscard]] std::size_t size() const { return size_; }
  Term operator[](std::size_t i) const { return parts_[i]; }
  Term& operator[](std::size_t i) { return parts_[i]; }
  [[nodiscard]] const Term* begin() const { return parts_.data(); }
  [[nodiscard]] const Term* end() const { return parts_.data() + size_; }

  bool operator==(const Bag&) const = default;

 private:
  std::array<Term, max_numbers> parts_{};
  std::uint8_t size_ = 0;
};

enum class Shape : std::uint8_t { number, sum, product };

struct Form {
  Bag parts;
  std::uint32_t hash = 0;  // Of its structure: the same in every store.
  Shape shape = Shape::number;
  std::uint8_t numbers = 1;
  std::int8_t sign = 0;     // Of its value.
  bool reversible = false;  // It holds a subtraction, so its negation can be written too.
  bool symmetric = false;   // It is its own negation, like a-a, and is never negated.
};

class Forms {
 public:
  const Form& operator[](Term term) const { return forms_[term.form()]; }

  [[nodiscard]] Rational value(Term term) const {
    return term.flipped() ? -values_[term.form()] : values_[term.form()];
  }

  // Whether it can be written with no unary minus.
  [[nodiscard]] bool writable(Term term) const {
    return !term.flipped() || (*this)[term].reversible;
  }

  [[nodiscard]] Term negated_if(bool negate, Term term) const {
    return term.flipped_if(negate && !(*this)[term].symmetric);
  }

  // A fixed order, with fewer numbers first.
  [[nodiscard]] bool precedes(Term a, Term b) const;

  Term number(const Rational& value);
  Term join(Term left, Op op, Term right);  // Never divides by zero.
  Term of(const Expression& expression);

  // Of one or more parts. The factors of a product have no sign, and not all of them are divisors.
  Term sum(const Bag& terms);
  Term product(const Bag& factors);

 private:
  [[nodiscard]] Bag flattened(Shape shape, const Bag& parts) const;
  [[nodiscard]] std::uint64_t rank(Term term) const;
  void sort(Bag& bag) const;
  Term intern(Shape shape, const Bag& parts, bool symmetric);
  Term store(Form form, const Rational& value);

  Paged<Form> forms_;
  ValueList values_;
  HashIndex index_;
};

// Something known about each term, or `T{}` if nothing is yet.
template <class T>
class TermMap {
 public:
  T& operator[](Term term) {
    std::uint32_t& end = block_ends_.grow_to(term.index() / block);
    if (end == 0) {
      items_.grow_to(items_.size() + block - 1);
      end = static_cast<std::uint32_t>(items_.size());
    }
    return items_[end - block + term.index() % block];
  }

 private:
  // Room is made a block at a time, since the first term asked about may be the ten millionth.
  static constexpr std::uint32_t block = 128;

  Paged<std::uint32_t> block_ends_;
  Paged<T> items_;
};

class TermSet {
 public:
  bool insert(Term term);  // Whether it is new.

 private:
  Paged<std::uint32_t> bits_;
};

}  // namespace puzzlewright::numbers
