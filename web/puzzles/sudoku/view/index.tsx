import type { View } from "../../../ui/view.js";
import { type SudokuAnswer, spread } from "../text/index.js";
import { Drawing } from "./drawing.js";
import { gameOf } from "./game.js";
import { blank, digitOf, sideOf } from "./grid.js";
import { Play } from "./play.js";
import type { Diagnosis, Hint, Reading } from "./replies.js";
import { isBegun, SizeChoice, Solve, SpareClues } from "./solve.js";
import styles from "./sudoku.css";
import { words } from "./wording.js";

/** Blanks are written as 0, because a spreadsheet does not keep a last row that is empty. */
function csv(grid: string): string {
  const rows = grid.match(new RegExp(`.{${sideOf(grid)}}`, "g")) ?? [];
  return rows.map((row) => [...row].map((symbol) => digitOf(symbol)).join()).join("\r\n");
}

export const view: View<Reading, SudokuAnswer, Hint, Diagnosis> = {
  styles: [styles],
  height: 580,
  cleared: (puzzle) => blank(sideOf(puzzle) || 9),
  caption: words.caption,
  spread: (puzzle) => (/^\.*$/.test(puzzle) ? "" : spread(puzzle)),
  remark: (_, { puzzle }) => (sideOf(puzzle) > 9 ? words.symbols(sideOf(puzzle)) : undefined),
  study: ({ puzzle, count }) =>
    count > 1 && isBegun(puzzle) ? undefined : { question: "diagnose" },
  resumable: true,

  Solve,
  SolveDetails: SpareClues,
  Setup: SizeChoice,
  Play,
  Picture: ({ puzzle, solution }) => <Drawing clues={puzzle} filled={solution} />,
  exports: [
    { label: words.exports.line, extension: "txt", write: (grid) => grid },
    { label: words.exports.grid, extension: "txt", write: spread },
    { label: words.exports.csv, extension: "csv", write: csv },
  ],

  verdict({ answer, reading, study }) {
    if (answer?.status === "unsolvable") {
      return {
        detail: words.impossible(answer, study?.repairs?.length, Boolean(reading?.clashes.length)),
      };
    }
    if ((answer?.count ?? 0) < 2 || answer?.reason) return undefined;
    return {
      tone: "plain",
      ...(study?.count && words.several(study.count, study.capped, study.settle)),
    };
  },
  submission: (attempt, puzzle) => gameOf(puzzle, attempt).grid,
  progress: (_, unfinished) => unfinished && { headline: words.goal, detail: unfinished.message },
  wordHint({ hint }, grade, { puzzle }) {
    if (!hint) return words.hints.none;
    const { reason, cell, digit, unit } = hint;
    const side = sideOf(puzzle);
    if (reason === "mistake") return words.hints.mistake(cell, digit, side);
    if (grade > 1) return words.hints.move(cell, digit, side);
    if (unit !== undefined) return words.hints.lookAtUnit(unit, digit, side);
    return words.hints.lookAtCell(cell, reason === "only-digit", side);
  },
};
