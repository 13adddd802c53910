#include "contract.hpp"

Samples samples() {
  return {.algorithms = {"tuned", "dfs"},
          .puzzles =
              {
                  "8 a8: b6 c7",
                  "5x5 E1 c3, e2, e5, c1 revisit=false",
                  "  a b c d\n4 N * * x\n3 * * * *\n2 * x * *\n1 * * * *",
                  // Nothing to collect, out of reach, and impossible without revisits.
                  "26 z26:",
                  "3 a1: all",
                  "4 b3: a4 a1 a2 b2 b4 d4 revisit=false",
              },
          .options = {{"revisit", "false"}}};
}
