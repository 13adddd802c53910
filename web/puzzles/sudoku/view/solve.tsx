// Solve: the answer on the board or, when there is not exactly one, what to do about it.
import { Button, IconButton } from "../../../ui/controls.js";
import { Pager } from "../../../ui/stepper.js";
import { useLatest, useQuestion } from "../../../ui/use-question.js";
import { ClueEntry } from "./clue-entry.js";
import { digitOf, digitsIn, sideOf, symbolOf, withDigit } from "./grid.js";
import type { Diagnosis, Solving } from "./replies.js";
import { words as teaching } from "./teaching-wording.js";
import { Walk } from "./walk.js";
import { words } from "./wording.js";

/** The shell's `picked` is which repair or which solution is on show, or else one of these. */
const spareClues = -1;
const firstStep = -2; // And so on down.

/** A grid this empty is still being typed, and its owner wants it left clear. */
export const isBegun = (puzzle: string) => puzzle.replaceAll(".", "").length < puzzle.length / 5;

const useRedundant = (puzzle?: string) =>
  useQuestion<Diagnosis>("sudoku", puzzle, { question: "diagnose" }).reply?.redundant;

function impossible({ puzzle, answer, reading, study, picked = 0, pick, edit, locked }: Solving) {
  const repairs = study?.repairs ?? [];
  const repair = repairs[picked];
  const side = sideOf(puzzle);
  const clashes = reading?.clashes ?? [];
  const drawing = {
    conflict: answer?.conflict,
    ringed: answer?.suspects?.filter((cell) => cell !== repair?.cell && !clashes.includes(cell)),
    blamed: repair?.cell,
  };
  const lead = repair && !locked && (
    <div class="lead">
      <Button primary onClick={() => edit(withDigit(puzzle, repair.cell, repair.digit))}>
        {words.repair(repair, digitOf(puzzle[repair.cell]), side)}
      </Button>
      {repairs.length > 1 && (
        <IconButton
          class="key"
          icon="next"
          label={words.otherRepair(picked, repairs.length)}
          onClick={() => pick((picked + 1) % repairs.length)}
        />
      )}
    </div>
  );
  return { drawing, lead };
}

/** Page 0 is what all the solutions have in common, and the solutions follow. */
function ambiguous({ puzzle, study, picked, pick, edit }: Solving, solutions: string[]) {
  const { count = 2, capped = true, possible, settle } = study ?? {};
  const side = sideOf(puzzle);
  const page = picked ?? 0;
  const overview = page === 0 && (!capped || picked === 0);
  const forced = possible?.map(digitsIn).map(([digit = 0, other]) => symbolOf(other ? 0 : digit));
  const drawing = overview
    ? {
        filled: forced?.join(""),
        marks: possible,
        shaded: settle && [settle.cell],
      }
    : { filled: solutions[page - 1] };
  const lead = (
    <div class="beside">
      <Pager value={picked ?? (capped ? -1 : 0)} min={0} max={count} onChange={pick}>
        {words.browsing(page, overview)}
      </Pager>
      {settle && (overview || page > 0) && (
        <Button onClick={() => edit(withDigit(puzzle, settle.cell, settle.digit))}>
          {words.settle(settle, side)}
        </Button>
      )}
    </div>
  );
  return { drawing, lead };
}

export function Solve(props: Solving) {
  const { puzzle, options, answer, solutions, reading, picked = 0, edit, locked } = props;
  const several = solutions.length > 1;
  const further = useQuestion("sudoku", several && picked > solutions.length ? puzzle : undefined, {
    algorithm: options.algorithm,
    limit: 2 ** Math.ceil(Math.log2(Math.max(picked, 1))),
  });
  const listed = useLatest(further.reply);
  const redundant = useRedundant(picked === spareClues ? puzzle : undefined);
  if (picked <= firstStep) {
    const seek = (at?: number) => props.pick(at === undefined ? at : firstStep - at);
    return <Walk {...props} at={firstStep - picked} onSeek={seek} />;
  }

  function shown() {
    if (answer?.status === "unsolvable") return impossible(props);
    if (several && !locked) {
      return ambiguous(props, listed?.puzzle === puzzle ? listed.solutions : solutions);
    }
    const lead = answer?.count === 1 && puzzle.includes(".") && (
      <Button onClick={() => props.pick(firstStep)}>{teaching.explain}</Button>
    );
    return { drawing: { filled: solutions[0], ringed: redundant }, lead };
  }
  const { drawing, lead } = shown();
  return (
    <ClueEntry
      drawing={{ clues: puzzle, clashes: reading?.clashes, ...drawing }}
      onChange={edit}
      locked={locked}
    >
      {lead}
    </ClueEntry>
  );
}

export function SolveDetails({ puzzle, answer, picked, pick }: Solving) {
  const redundant = useRedundant(answer?.count === 1 ? puzzle : undefined);
  if ((answer?.count ?? 0) > 1 && !isBegun(puzzle)) {
    return <Button onClick={() => pick(firstStep)}>{teaching.explainPartly}</Button>;
  }
  if (!redundant) return null;
  if (redundant.length === 0) return <p class="caption">{words.minimal}</p>;
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={picked === spareClues}
        onChange={(event) => pick(event.currentTarget.checked ? spareClues : undefined)}
      />
      {words.spare(redundant.length)}
    </label>
  );
}
