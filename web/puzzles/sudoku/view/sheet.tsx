// Grids for printing.
import type { Sheet } from "../../../ui/view.js";
import { type SudokuAnswer, text } from "../text/index.js";
import { words as told } from "../text/wording.js";
import { Drawing } from "./drawing.js";
import { sideOf } from "./grid.js";
import { words } from "./wording.js";

const sizes = Object.fromEntries(text.generator.size.only.map((side) => [side, `${side}×${side}`]));

export const sheet: Sheet = {
  count: 4,
  title: text.title,
  instructions: (puzzle) => words.sheet.instructions(sideOf(puzzle)),
  Exercise: ({ puzzle, solution }) => <Drawing clues={puzzle} filled={solution} />,
  figures: {
    choices: { size: { type: "choice", values: sizes, default: "9", ...words.sheet.size } },
    options: { limit: 2, explain: true },
    caption: ({ difficulty }: SudokuAnswer) => difficulty && told.grades[difficulty],
    answersPerPage: (puzzle) => (sideOf(puzzle) > 16 ? 1 : sideOf(puzzle) > 9 ? 6 : 12),
  },
};
