import { Segments } from "../../../ui/controls.js";
import type { SolveProps, View } from "../../../ui/view.js";
import type { SearchAnswer } from "../../contract.js";
import { spread } from "../text/index.js";
import { cellsOfUnit, Drawing } from "./drawing.js";
import { Editor } from "./editor.js";
import styles from "./sudoku.css";
import { words } from "./wording.js";

/** See core/sudoku/play.hpp and hint.hpp. */
interface Reading {
  clashes: number[];
}
interface Hint {
  hint?: { reason: string; cell: number; digit: number; unit?: number };
}

const blank = ".".repeat(81);

/** No grid with fewer clues has one solution, so its owner is still typing and wants it clear. */
const fewestClues = 17;

function shownIndex({ puzzle, picked }: SolveProps<Reading, SearchAnswer>) {
  return picked ?? (puzzle.replaceAll(".", "").length >= fewestClues ? 0 : undefined);
}

function hintedCells({ hint }: Hint = {}, grade: number): number[] {
  if (!hint) return [];
  return hint.unit !== undefined && grade === 1 ? cellsOfUnit(hint.unit) : [hint.cell];
}

export const view: View<Reading, SearchAnswer, Hint> = {
  styles: [styles],
  height: 580,
  cleared: () => blank,
  caption: words.caption,
  spread: (puzzle) => (puzzle === blank ? "" : spread(puzzle)),

  Solve: (props) => (
    <Editor
      entering
      locked={props.locked}
      grid={props.puzzle}
      onChange={props.edit}
      clues={props.puzzle}
      filled={props.solutions[shownIndex(props) ?? -1]}
      faint={props.solutions.length > 1}
      clashes={props.reading?.clashes}
    />
  ),
  SolveDetails: (props) =>
    props.solutions.length > 1 && (
      <Segments<string>
        {...words.examples}
        value={shownIndex(props)?.toString()}
        onChange={(index) => props.pick(Number(index))}
      />
    ),
  Play: ({ puzzle, attempt, setAttempt, reading, hint, grade }) => (
    <Editor
      entering={false}
      grid={attempt || puzzle}
      onChange={setAttempt}
      clues={puzzle}
      filled={attempt}
      clashes={reading?.clashes}
      shaded={hintedCells(hint, grade)}
    />
  ),
  Picture: ({ puzzle, solution }) => <Drawing clues={puzzle} filled={solution} />,

  verdict({ reading, answer }) {
    if (reading?.clashes.length) return words.clashing;
    return (answer?.count ?? 0) > 1 ? { tone: "plain" } : undefined;
  },
  submission: (attempt) => attempt,
  progress: (_, unfinished) => unfinished && { headline: words.goal, detail: unfinished.message },
  wordHint({ hint }, grade) {
    if (!hint) return words.hints.none;
    const { reason, cell, digit, unit } = hint;
    if (reason === "mistake") return words.hints.mistake(cell, digit);
    if (grade > 1) return words.hints.move(cell, digit);
    if (unit !== undefined) return words.hints.lookAtUnit(unit, digit);
    return words.hints.lookAtCell(cell, reason === "only-digit");
  },
};
