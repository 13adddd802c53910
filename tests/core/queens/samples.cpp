#include "contract.hpp"

Samples samples() {
  return {.algorithms = {"tuned", "backtrack", "permutations"},
          .puzzles = {"1", "3", "6", "8 b4 d5", "9 a1 c2 e8", "4 b1 d2 a3 c4", "5 a1 e5",
                      ".Q../..../..../....", "3 rules=cube", "AABB/ACBB/CCDB/CDDD rules=regions"},
          .options = {{"distinct", "symmetry"}, {"rules", "cube"}, {"rules", "regions"}}};
}
