import { skip, tableOf } from "../corpus.mjs";

/** The classic Klotski layout, and Michael Fogleman's hardest board without walls. */
const klotski = "HAAI/HAAI/JBBK/JNOK/P..Q";
const hardest = "GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo";

const set = (name, puzzles, peer) => ({ name, puzzles, baselines: ["bfs"], peer });
const boardsOf = (file) => tableOf(`blocks/${file}`).map(([board]) => board);

const outside = () => [
  set("rush-hour.tsv", boardsOf("rush-hour.tsv"), "rush"),
  set("klotski.tsv", boardsOf("klotski.tsv"), "klotski"),
  ...tableOf("blocks/rush-hour-large.tsv")
    .filter(([, board]) => board.length > 36)
    .map(([name, board]) => {
      const side = Math.sqrt(board.length);
      return set(`${name}, ${side}×${side}`, [board]);
    }),
];

export const tasks = [
  set("Fogleman's 51 moves", Array(100).fill(hardest), "rush"),
  set("classic Klotski", Array(50).fill(klotski), "klotski"),
  ...(skip ? [] : outside()),
];

export const endless = {
  puzzle: "BAACDE/FAAGHH/IIJGKL/MNJOOL/MPQQRS/TU..V. metric=steps",
  options: { prove: true },
};
