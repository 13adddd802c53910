#include "contract.hpp"

Samples samples() {
  return {.algorithms = {"tuned", "split", "subsets", "combine"},
          .puzzles = {"3 3 8 8", "1 2 3 4", "1 1 1 1", "24", "0 0 3 8", "1/2 -3 4 = 5/6",
                      "1 2 1/2 4 = 1", "0 2 5 7 = 0 rules=whole", "2 3 7 25 = 50 rules=countdown",
                      "[A, 2.5, Q, k] -> 30", "999999999999999999 999999999999999998 7 3 = 21"},
          .options = {{"distinct", "algebraic"},
                      {"rules", "whole"},
                      {"rules", "countdown"},
                      {"target", "1/2"}}};
}
