import type { ErrorWords } from "../../contract.js";
import { grouped, plural } from "../../phrases.js";

const cell = (row: number | string, column: number | string) => `row ${row}, column ${column}`;

const errors: ErrorWords = {
  empty: () => "Type the clues, or paste a grid.",
  "unexpected-character": (typed) => `“${typed}” is not a digit. Write a blank as . or 0.`,
  "cell-count": (cells) =>
    `This line has ${plural(cells, "cell")}. Give all 81 on one line, or nine rows of nine.`,
  "row-length": (row, cells) =>
    `Row ${row} has ${plural(cells, "cell")}, and needs 9. Write a blank as . or 0.`,
  "row-count": (rows) =>
    `The grid has ${plural(rows, "row")}, and needs 9. Write an empty row as nine 0s.`,
  "extra-row": () => "The grid has its nine rows already, so this is one too many.",
  "other-size": (side) => `The puzzle is ${side}×${side}, and this grid is not.`,
  "clue-changed": (row, column, digit) => `The clue in ${cell(row, column)} is ${digit}.`,
  clash: (row, column, digit) =>
    `The ${digit} in ${cell(row, column)} repeats in its row, column or box.`,
  "blanks-left": (blanks) => `${plural(blanks, "cell")} to go.`,
};

export const words = {
  title: "Sudoku",
  errors,
  algorithm: {
    help: "the tuned solver, or the textbook one",
    label: "Method",
    values: { tuned: "Tuned bitboards", norvig: "Textbook (Norvig)" },
  },
  none: { headline: "No solution", detail: "These clues cannot all be right." },
  blame(puzzle: string, conflict: number[], suspects?: number[]) {
    const side = Math.sqrt(puzzle.length);
    const clue = (at: number) =>
      `${puzzle[at]} at r${Math.floor(at / side) + 1}c${(at % side) + 1}`;
    const lines = [`These clues cannot all be right: ${conflict.map(clue).join(", ")}.`];
    if (suspects?.length)
      lines.push(`It can be solved without any one of: ${suspects.map(clue).join(", ")}.`);
    else if (suspects) lines.push("More than one clue is wrong.");
    return lines.join("\n");
  },
  one: { headline: "Exactly one solution", detail: "Every other way of filling it fails." },
  some: { headline: "Solved" },
  several: (count?: number) => ({
    headline: count ? `${grouped(count)} solutions` : "Several solutions",
    detail: "A proper Sudoku has one. Is a clue missing?",
  }),
};
