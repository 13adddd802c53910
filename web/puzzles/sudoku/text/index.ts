import type { KindText, SearchAnswer } from "../../contract.js";
import { words } from "./wording.js";

export interface SudokuAnswer extends SearchAnswer {
  /** With no solution: a minimal set of clues that has none, as cells from 0. */
  conflict?: number[];
  /** With no solution: the clues whose removal alone allows one. */
  suspects?: number[];
}

/** A grid's 81 cells as nine rows, with the boxes set apart. */
export function spread(cells: string): string {
  const rows = cells.match(/.{9}/g)?.map((row) => row.match(/.../g)?.join(" ")) ?? [];
  return rows.join("\n");
}

export const text = {
  title: words.title,
  // The grid that opens Wikipedia's article on Sudoku.
  example: spread(
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
  ),
  limit: 2,
  options: { algorithm: { type: "choice", ...words.algorithm } },
  errors: words.errors,

  verdict({ count, complete }: SudokuAnswer) {
    if (count === 0) return words.none;
    if (count === 1) return complete ? words.one : words.some;
    return words.several(complete ? count : undefined);
  },
  print: ({ puzzle, solutions, conflict, suspects }: SudokuAnswer) =>
    conflict ? words.blame(puzzle, conflict, suspects) : solutions.map(spread).join("\n\n"),
  claims: (pasted) => (pasted.match(/[\d.]/g)?.length ?? 0) >= 72 && !/=/.test(pasted),
} satisfies KindText<SudokuAnswer>;
