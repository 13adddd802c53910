#include "contract.hpp"

Samples samples() {
  return {
      .algorithms = {"tuned", "bfs", "dfs", "astar"},
      .puzzles =
          {
              "..B.CC/..B..D/AAB..D/...x.D/.EEE../......",
              "B.../BCC./..A./..A. exit=top metric=steps",
              "BAA/CAA/D../EE. metric=slides",
              // Walled in, and out already.
              "..../AAx./..../....",
              "..../..AA/..../....",
          },
      .options = {{"prove", "true"}, {"metric", "steps"}, {"metric", "slides"}, {"exit", "left"}}};
}
