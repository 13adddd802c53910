import type { ErrorWords, Verdict } from "../../contract.js";
import { plural } from "../../phrases.js";

const wanted: Record<string, string> & { target: string; size: string } = {
  target: "a piece's letter",
  exit: "left, right, top or bottom",
  rules: "rush-hour or klotski",
  metric: "moves, slides or steps",
  size: "a number from 2 to 12, or rows by columns as in 5x4",
};

const cells = "Write a letter for each piece, . for an empty cell and x for a wall.";

const boardErrors: ErrorWords = {
  empty: () => "Draw some pieces, or paste a board.",
  "unexpected-character": (typed) => `“${typed}” is not a cell. ${cells}`,
  "cell-count": (count) =>
    `This line has ${plural(count, "cell")}, which is not a square board. A 6×6 one has 36. For any other shape, put / between the rows.`,
  "row-length": (row, count, width) =>
    `Row ${row} has ${plural(count, "cell")}, and needs ${width} like the rest. Write an empty cell as a dot.`,
  "board-size": (rows, columns, most) =>
    `This board has ${plural(rows, "row")} and ${plural(columns, "column")}. It needs from 2 to ${most} of each.`,
  "bent-piece": (name) =>
    `The cells marked ${name} do not make one rectangle. Straighten the piece, or give each piece a letter of its own.`,
  "not-a-car": (name) =>
    `Under Rush Hour rules a piece is one cell wide and at least two long, and ${name} is not. Reshape it, or add rules=klotski.`,
  "no-target": (name) =>
    `There is no piece ${name} to get out. Letter the target ${name}, or name another, as in target=${name === "B" ? "C" : "B"}.`,
  "target-across": (name, exit) =>
    `The target, ${name}, cannot slide towards the ${exit} edge. Add exit=${exit === "left" || exit === "right" ? "bottom" : "right"}, or name another piece with target=.`,
  "unknown-option": (name) =>
    `There is no option “${name}”. A board may be followed by target=, exit=, rules=, metric= and size=.`,
  "bad-option": (name, value) => `“${name}” must be ${wanted[name]}, not “${value}”.`,
};

/** The arguments of every illegal move begin with its number, its text and its piece. */
const illegal =
  (why: (piece: string, detail: string) => string) =>
  (number: string, move: string, piece: string, detail = "") =>
    `Move ${number}, ${move}: ${why(piece, detail)}.`;

const moveErrors: ErrorWords = {
  blocked: illegal((piece, other) => `${piece} is blocked by ${other}`),
  "blocked-by-wall": illegal((piece) => `${piece} is blocked by a wall`),
  "off-board": illegal((piece, edge) => `${piece} would go over the ${edge} edge of the board`),
  "wrong-axis": illegal(
    (piece, axis) => `${piece} only slides ${axis === "across" ? "left and right" : "up and down"}`,
  ),
  "no-such-piece": illegal((piece) => `there is no piece ${piece} (capitals matter)`),
  "unreadable-move": (number, typed) =>
    `Move ${number}, “${typed}”, cannot be read. Write the piece, then U, D, L or R for each cell, as in B:RR.`,
  "not-out": (target) => `Every move is legal, but ${target} has not reached the exit.`,
};

export const words = {
  title: "Blocks",
  errors: { ...boardErrors, ...moveErrors },
  wanted,
  target: { help: "the piece that must get out (A)" },
  size: { help: "the board's size, for a list of pieces: 9, or 5x4" },
  exit: {
    help: "the edge that the target must reach (right; in Klotski, bottom)",
    label: "Exit",
    values: { right: "Right", left: "Left", top: "Top", bottom: "Bottom" },
  },
  rules: {
    help: "pieces slide lengthwise, or any way (told from the pieces)",
    label: "Rules",
    values: { "rush-hour": "Rush Hour", klotski: "Klotski" },
  },
  metric: {
    help: "count one for a piece moved, a straight slide, or a cell",
    label: "Count",
    values: { moves: "Moves", slides: "Straight slides", steps: "Single steps" },
  },
  algorithm: {
    help: "the tuned solver, or a textbook one",
    label: "Method",
    values: { tuned: "Tuned", bfs: "Breadth-first", dfs: "Depth-first", astar: "A*" },
  },

  none: { headline: "No way out", detail: "No order of moves brings the target to the exit." },
  route(length: number, metric: string, optimal: boolean): Verdict {
    if (length === 0) return { headline: "Already at the exit" };
    const counted = plural(length, metric.slice(0, -1));
    return optimal
      ? { headline: `${counted}, the fewest possible` }
      : { headline: `${counted}, not proved shortest`, detail: "There may be a shorter way." };
  },
  assumed: (taken: { target?: string; size?: string; rules?: string; renamed?: string[] }) =>
    [
      taken.size && `The board is taken to be ${taken.size.replace("x", "×")}; size= sets another.`,
      taken.target && `${taken.target} is taken to be the target; target= names another.`,
      taken.rules && "Not every piece is a car, so Klotski rules apply; rules= sets others.",
      taken.renamed &&
        `Names that do not fit in a cell became letters: ${taken.renamed.join(", ")}.`,
    ]
      .filter(Boolean)
      .join(" "),
};
