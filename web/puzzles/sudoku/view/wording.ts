import { grouped, plural } from "../../phrases.js";
import type { SudokuAnswer } from "../text/index.js";
import { symbolOf } from "./grid.js";
import type { Change, Diagnosis } from "./replies.js";

const place = (cell: number, side: number) =>
  `row ${Math.floor(cell / side) + 1}, column ${(cell % side) + 1}`;

const unitName = (unit: number, side: number) =>
  [`row ${unit + 1}`, `column ${unit - side + 1}`, "the shaded box"][Math.floor(unit / side)];

interface Contents {
  clue: number;
  added: number;
  marks: number[];
  clashes?: boolean;
  conflict?: boolean;
  ringed?: boolean;
}

function contents({ clue, added, marks }: Contents): string {
  if (clue) return `clue ${symbolOf(clue)}`;
  if (added) return symbolOf(added);
  return marks.length > 0 ? `blank, notes ${marks.map(symbolOf).join(" ")}` : "blank";
}

export const words = {
  caption: "Paste or type the grid, with . or 0 for a blank",
  symbols: (side: number) => `On the board, the digits run 1 to 9 and then A to ${symbolOf(side)}.`,
  size: "Start a blank grid of size",
  exports: { line: "Line", grid: "Grid", csv: "CSV" },
  board: "Sudoku grid",
  keypad: "Digits",
  erase: "Erase",
  skip: "Blank",
  cell: (cell: number, side: number, has: Contents) =>
    [
      `${place(cell, side)}: ${contents(has)}`,
      has.clashes && "clashes",
      has.conflict && "shaded",
      has.ringed && "ringed",
    ]
      .filter(Boolean)
      .join(", "),

  impossible({ conflict, suspects }: SudokuAnswer, repairs = 0, clashing = false) {
    if (repairs === 1)
      return "The shaded clues conflict, and the one ringed in red looks mistyped.";
    if (repairs > 1)
      return `One clue looks mistyped. Check your source: ${repairs} repairs would work.`;
    if (clashing) return "The circled clues repeat a digit.";
    if (!conflict) return "These clues cannot all be right.";
    const lead = suspects?.length ? "Suspect the ringed ones." : "More than one is wrong.";
    return `The ${conflict.length} shaded clues cannot all be right. ${lead}`;
  },
  repair: ({ cell, digit }: Change, was: number, side: number) =>
    digit
      ? `Change ${symbolOf(was)} to ${symbolOf(digit)} in ${place(cell, side)}`
      : `Remove the ${symbolOf(was)} in ${place(cell, side)}`,
  otherRepair: (index: number, count: number) =>
    `Another repair (this is ${index + 1} of ${count})`,
  several: (count: number, capped?: boolean, settle?: Diagnosis["settle"]) => ({
    headline: `${grouped(count)}${capped ? " or more" : ""} solutions`,
    detail:
      settle?.left === 1
        ? "Is a clue missing? One in the shaded cell would settle it."
        : "A proper Sudoku has one. More clues are needed.",
  }),
  browsing: (page: number, overview: boolean) =>
    page > 0 ? `Solution ${page}` : overview ? "Forced" : "Show them",
  settle: ({ cell, digit }: Change, side: number) =>
    `Add ${symbolOf(digit)} in ${place(cell, side)}`,
  minimal: "Every clue is needed: without any one of them there would be several solutions.",
  spare: (count: number) =>
    `Ring the ${plural(count, "clue")} that could be left out, one at a time`,

  goal: "Fill the grid",
  notes: "Notes",
  redo: "Redo",
  fillNotes: "Fill notes",
  digitFirst: "Digit first",
  noRoomForNotes: "Notes go in empty cells.",
  ruledOut: (digit: number) => `Its row, column or box already has ${symbolOf(digit)}.`,
  checks: {
    checkCell: "Check cell",
    showCell: "Show cell",
    soFar: "Right so far?",
    rewind: "Rewind",
    right: (digits: number) => ({
      headline: "Right so far",
      detail:
        digits > 0 ? `No mistake in your ${plural(digits, "digit")}.` : "You have yet to begin.",
    }),
    wrong: { headline: "There is a mistake", detail: "Rewind to just before it, or hunt it down." },
    cell: (digit: number, right: boolean) =>
      `That ${symbolOf(digit)} is ${right ? "right" : "wrong"}`,
    unsolvable: { headline: "No solution", detail: "A clue is wrong. Solve will look for it." },
    tooHard: { headline: "Cannot tell", detail: "This grid takes too long to search." },
  },
  hints: {
    none: { headline: "No hint to give", detail: "These clues have no solution." },
    mistake: (cell: number, digit: number, side: number) => ({
      headline: "Take one back",
      detail: `The ${symbolOf(digit)} in ${place(cell, side)} cannot be right.`,
    }),
    lookAtUnit: (unit: number, digit: number, side: number) => ({
      headline: `Look at ${unitName(unit, side)}`,
      detail: `It has only one place left for ${symbolOf(digit)}.`,
    }),
    lookAtCell: (cell: number, single: boolean, side: number) => ({
      headline: `Look at ${place(cell, side)}`,
      detail: single ? "Only one digit fits there." : "No cell has fewer choices. Try each.",
    }),
    move: (cell: number, digit: number, side: number) => ({
      headline: `The digit is ${symbolOf(digit)}`,
      detail: `It goes in ${place(cell, side)}.`,
    }),
  },
};
