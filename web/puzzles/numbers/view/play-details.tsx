import { useEffect } from "preact/hooks";
import { ask } from "../../../engine/ask.js";
import { Button } from "../../../ui/controls.js";
import { useUntil } from "../../../ui/use-until.js";
import { typeset } from "../text/notation.js";
import type { Playing, Reading } from "./replies.js";
import { words } from "./wording.js";

/** The player's answers, less those that are an earlier one in disguise. */
async function distinctAmong(found: string[], puzzle: string, distinct: string): Promise<string[]> {
  const byKey = new Map<string | undefined, string>();
  for (const attempt of found) {
    const reply = await ask<Reading>("numbers", puzzle, { question: "play", attempt, distinct });
    if (reply.status !== "invalid" && !byKey.has(reply.key)) byKey.set(reply.key, attempt);
  }
  return [...byKey.values()];
}

export function PlayDetails({ puzzle, options, found, answer, reading, setAttempt }: Playing) {
  const level = String(options.distinct ?? "player");
  const [distinct = [], setDistinct] = useUntil<string[]>(puzzle, level);
  useEffect(() => {
    distinctAmong(found, puzzle, level).then(setDistinct, () => {});
  }, [found, puzzle, level]);

  if (!answer || answer.count === 0) return null;
  const more = distinct.length < answer.count || !answer.complete;
  return (
    <div class="found">
      <div class="row">
        <p>{words.found(distinct.length, answer.count, answer.complete)}</p>
        {reading?.key && more && (
          <Button primary onClick={() => setAttempt("")}>
            {words.another}
          </Button>
        )}
      </div>
      <ol>
        {distinct.map((solution) => (
          <li key={solution}>{typeset(solution, puzzle)}</li>
        ))}
      </ol>
    </div>
  );
}
