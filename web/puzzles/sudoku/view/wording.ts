const place = (cell: number) => `row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}`;

const unitName = (unit: number) =>
  [`row ${unit + 1}`, `column ${unit - 8}`, "the shaded box"][Math.floor(unit / 9)];

export const words = {
  caption: "Paste or type the grid, with . or 0 for a blank",
  board: "Sudoku grid",
  keypad: "Digits",
  erase: "Erase",
  skip: "Blank",
  cell: (cell: number, digit: string, clue: boolean, clash: boolean) =>
    `${place(cell)}: ${digit ? `${clue ? "clue " : ""}${digit}` : "blank"}${clash ? ", clashes" : ""}`,
  clashing: { headline: "No solution", detail: "The circled clues repeat a digit." },
  examples: { label: "Solution on the board", values: { 0: "Show one", 1: "Show another" } },
  goal: "Fill the grid",
  hints: {
    none: { headline: "No hint to give", detail: "These clues have no solution." },
    mistake: (cell: number, digit: number) => ({
      headline: "Take one back",
      detail: `The ${digit} in ${place(cell)} cannot be right.`,
    }),
    lookAtUnit: (unit: number, digit: number) => ({
      headline: `Look at ${unitName(unit)}`,
      detail: `It has only one place left for ${digit}.`,
    }),
    lookAtCell: (cell: number, single: boolean) => ({
      headline: `Look at ${place(cell)}`,
      detail: single ? "Only one digit fits there." : "No cell has fewer choices. Try each.",
    }),
    move: (cell: number, digit: number) => ({
      headline: `The digit is ${digit}`,
      detail: `It goes in ${place(cell)}.`,
    }),
  },
};
