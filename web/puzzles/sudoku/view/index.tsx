import type { View } from "../../../ui/view.js";
import { spread } from "../text/cells.js";
import { type SudokuAnswer, summaryOf } from "../text/index.js";
import { Drawing } from "./drawing.js";
import { gameOf } from "./game.js";
import { blank, digitOf, sideOf } from "./grid.js";
import { AboutHint, wordHint } from "./hints.js";
import { Learn } from "./learn.js";
import { Play } from "./play.js";
import type { Hint, Reading, Study } from "./replies.js";
import { sheet } from "./sheet.js";
import { isBegun, SizeChoice, Solve, SolveDetails } from "./solve.js";
import styles from "./sudoku.css";
import teaching from "./teaching.css";
import { explaining } from "./walk.js";
import { words } from "./wording.js";

/** Blanks are written as 0, because a spreadsheet does not keep a last row that is empty. */
function csv(grid: string): string {
  const rows = grid.match(new RegExp(`.{${sideOf(grid)}}`, "g")) ?? [];
  return rows.map((row) => [...row].map((symbol) => digitOf(symbol)).join()).join("\r\n");
}

export const view: View<Reading, SudokuAnswer, Hint, Study> = {
  styles: [styles, teaching],
  height: 580,
  cleared: (puzzle) => blank(sideOf(puzzle) || 9),
  caption: words.caption,
  spread: (puzzle) => (/^\.*$/.test(puzzle) ? "" : spread(puzzle)),
  remark: (_, { puzzle }) => (sideOf(puzzle) > 9 ? words.symbols(sideOf(puzzle)) : undefined),
  study({ puzzle, count, complete }) {
    if (count === 1 && complete) return explaining;
    return count > 0 && isBegun(puzzle) ? undefined : { question: "diagnose" };
  },
  keep: (puzzle) => ({ size: Math.min(sideOf(puzzle), 9) }),
  resumable: true,

  Solve,
  SolveDetails,
  PlayDetails: AboutHint,
  More: Learn,
  Setup: SizeChoice,
  Play,
  Picture: ({ puzzle, solution }) => <Drawing clues={puzzle} filled={solution} />,
  sheet,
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
    if (study?.explained) return { detail: summaryOf(study as SudokuAnswer) };
    if ((answer?.count ?? 0) < 2 || answer?.reason) return undefined;
    return {
      tone: "plain",
      ...(study?.count && words.several(study.count, study.capped, study.settle)),
    };
  },
  submission: (attempt, puzzle) => gameOf(puzzle, attempt).grid,
  progress: (_, unfinished) => unfinished && { headline: words.goal, detail: unfinished.message },
  wordHint: (hint, grade, { puzzle }) => wordHint(hint, grade, sideOf(puzzle)),
};
