// The whole explanation, a step at a time.

import { useState } from "preact/hooks";
import { Button } from "../../../ui/controls.js";
import { Transport } from "../../../ui/transport.js";
import { useQuestion } from "../../../ui/use-question.js";
import { summaryOf } from "../text/index.js";
import { techniqueOf } from "../text/techniques.js";
import { Board } from "./board.js";
import { Drawing, type DrawingProps } from "./drawing.js";
import { withDigit } from "./grid.js";
import type { Explanation, Solving } from "./replies.js";
import { drawingOf } from "./step-drawing.js";
import { words } from "./teaching-wording.js";

export const explaining = { explain: true, sheets: true };

/** The board at a step, or after the last. Candidates show from the first step that needs them. */
function boardAt({ puzzle, steps = [], sheets = [] }: Explanation, at: number): DrawingProps {
  const filled = steps
    .slice(0, at)
    .flatMap(({ place }) => place)
    .reduce((grid, { cell, digit }) => withDigit(grid, cell, digit), puzzle);
  const step = steps[at];
  if (!step) return { clues: puzzle, filled, marks: sheets[at] };
  const byEye = steps
    .slice(0, at + 1)
    .every(({ technique }) => /^(full-house|hidden-single)$/.test(technique));
  return { clues: puzzle, ...drawingOf(step, filled, byEye ? undefined : sheets[at]) };
}

/** A technique at work in a grid that is known to use it. */
export function Example({ puzzle, technique }: { puzzle: string; technique: string }) {
  const { reply } = useQuestion<Explanation>("sudoku", puzzle, explaining);
  const at = reply?.steps?.findIndex((step) => step.technique === technique) ?? -1;
  return (
    <figure class="example">
      <Drawing {...(reply && at >= 0 ? boardAt(reply, at) : { clues: puzzle })} />
      <figcaption>{reply?.steps?.[at]?.text}</figcaption>
    </figure>
  );
}

interface Props extends Solving {
  at: number;
  onSeek(at: number | undefined): void;
}

export function Walk({ puzzle, study, at, onSeek }: Props) {
  const asked = useQuestion<Explanation>("sudoku", study?.sheets ? undefined : puzzle, explaining);
  const path = study?.sheets ? (study as Explanation) : asked.reply;
  const steps = path?.steps ?? [];
  const step = steps[at];
  const [cursor, setCursor] = useState(0);
  const [general, setGeneral] = useState(false);
  const technique = techniqueOf(step?.technique);

  // Singles are most of any path, and seldom what a stuck player came for.
  const nextIdea = steps.findIndex(
    ({ remove, rating }, index) => index > at && (remove.length > 0 || rating > 3),
  );
  return (
    <>
      <Board
        {...(path ? boardAt(path, at) : { clues: puzzle })}
        cursor={cursor}
        hideCursor
        onMove={setCursor}
      />
      <div class="keys">
        <Transport length={steps.length} at={at} onSeek={onSeek} />
        <div class="beside narrow">
          <Button disabled={!step} onClick={() => setGeneral(!general)}>
            {general ? words.thisStep : words.idea}
          </Button>
          <Button disabled={nextIdea < 0} onClick={() => onSeek(nextIdea)}>
            {words.skipSingles}
          </Button>
          <Button onClick={() => onSeek(undefined)}>{words.close}</Button>
        </div>
        <p class="step-card" aria-live="polite">
          <b>{step ? words.heading(technique.title) : path && words.end}</b>{" "}
          {step ? (general ? technique.about : step.text) : path ? summaryOf(path) : words.working}
          {at === 0 && step && <span class="caption"> {words.notation}</span>}
        </p>
      </div>
    </>
  );
}
