// A page of new puzzles to print, with their answers on a page of their own.
import { useEffect, useState } from "preact/hooks";
import { generate, solve } from "../engine/index.js";
import { type Kind, textOf } from "../engine/kinds.js";
import type { OptionValues } from "../engine/options.js";
import { Choices } from "../shell/options-panel.js";
import { viewOf } from "../shell/views.js";
import { Button } from "../ui/controls.js";
import { useUntil } from "../ui/use-until.js";
import type { Sheet } from "../ui/view.js";
import { Panel } from "./panel.js";
import { words as page } from "./wording.js";

const words = page.worksheet;

interface Exercise {
  puzzle: string;
  solution: string;
}

/** Fewer come back if the options allow too few different puzzles. */
async function exercises(kind: Kind, count: number, options: OptionValues): Promise<Exercise[]> {
  const puzzles = new Set<string>();
  for (let tries = 0; puzzles.size < count && tries < 4 * count; tries++) {
    puzzles.add((await generate(kind, options as never)).puzzle);
  }
  const solved = [...puzzles].map(async (puzzle) => {
    const answer = await solve(kind, puzzle, { limit: 1 });
    return { puzzle, solution: (answer.status === "solved" && answer.solutions[0]) || "" };
  });
  return Promise.all(solved);
}

function Pages({ sheet, made }: { sheet: Sheet; made: Exercise[] }) {
  return (
    <div class="themed paper" data-theme="light">
      <section>
        <div class="heading">
          <h2>{sheet.title}</h2>
          <p class="name">{words.name}</p>
        </div>
        <p>{sheet.instructions(made[0]?.puzzle ?? "")}</p>
        <ol class="exercises">
          {made.map(({ puzzle }) => (
            <li key={puzzle}>
              <sheet.Exercise puzzle={puzzle} />
            </li>
          ))}
        </ol>
      </section>
      <section>
        <h2>{words.answers}</h2>
        <ol class="answers">
          {made.map(({ puzzle, solution }) => (
            <li key={puzzle}>{sheet.answer(puzzle, solution)}</li>
          ))}
        </ol>
      </section>
    </div>
  );
}

interface Props {
  kind: Kind;
  sheet: Sheet;
  /** The puzzle on the board, whose rules the sheet follows. */
  puzzle: string;
  dealing: OptionValues;
  onClose(): void;
}

export function Worksheet({ kind, sheet, puzzle, dealing, onClose }: Props) {
  const [options, setOptions] = useState(dealing);
  const [made, setMade] = useUntil<Exercise[] | Error>(options);
  useEffect(() => {
    exercises(kind, sheet.count, { ...options, ...viewOf(kind).keep?.(puzzle) }).then(
      setMade,
      setMade,
    );
  }, [options]);

  const pages = Array.isArray(made) && <Pages sheet={sheet} made={made} />;
  return (
    <>
      <Panel title={words.title} onClose={onClose}>
        <div class="panel-controls">
          <div class="row">
            <Choices specs={textOf(kind).generator ?? {}} values={options} onChange={setOptions} />
          </div>
          <p class="caption">{made instanceof Error ? made.message : words.about}</p>
          <Button onClick={() => setOptions({ ...options })}>{words.reshuffle}</Button>
          <Button primary disabled={!pages} onClick={() => print()}>
            {words.print}
          </Button>
        </div>
        <div class="preview">{pages}</div>
      </Panel>
      <div class="printed">{Array.isArray(made) && <Pages sheet={sheet} made={made} />}</div>
    </>
  );
}
