#include "contract.hpp"

Samples samples() {
  return {.algorithms = {"tuned", "halving"},
          .puzzles = {"0", "1", "585", "2026", "340282366920938463463374607431768211457"}};
}
