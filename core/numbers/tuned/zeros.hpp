// Zero times anything is zero, so that move cannot be undone and the tables cannot say what the
// other factor must be. These are the solutions in which it is too large to be tabulated.
#pragma once

#include <vector>

#include "common/task.hpp"
#include "numbers/tuned/assembler.hpp"
#include "numbers/tuned/tables.hpp"

namespace puzzlewright::numbers {

class Zeros {
 public:
  Zeros(const Search& search, Tables& tables, Assembler& assembler)
      : search_(search), tables_(tables), assembler_(assembler) {}

  // Finds each goal of zero that a zero can meet with numbers to spare.
  Task find();
  [[nodiscard]] bool any() const { return !products_.empty(); }

  // Spends the spare numbers in one way that holds a subtraction and one that does not. A core
  // drops them and keeps at most their freedom of sign, so to a player these are all the ways.
  Task spend_plainly();

  Task spend_every_way();

 private:
  struct Product {
    Entry goal;
    Entry zero;
    Subset spare;
  };

  const Search& search_;
  Tables& tables_;
  Assembler& assembler_;
  std::vector<Product> products_;
};

}  // namespace puzzlewright::numbers
