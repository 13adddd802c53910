import { Announcer } from "../../../ui/announcer.js";
import { Button, IconButton } from "../../../ui/controls.js";
import type { View } from "../../../ui/view.js";
import type { PalindromeAnswer } from "../text/index.js";
import styles from "./mirror.css";
import { Mirror } from "./mirror.js";
import { words } from "./wording.js";

const Board = ({ bits }: { bits: string }) => (
  <div class="board mirror-room">
    <Mirror bits={bits} />
  </div>
);

export const view: View<{ bits: number }, PalindromeAnswer, { right: number; next: string }> = {
  styles: [styles],
  height: 500,
  cleared: () => "",
  caption: words.caption,
  spread: (puzzle) => puzzle,

  Solve: ({ solutions: [bits = ""], answer, edit, locked }) => (
    <>
      <Board bits={bits} />
      <div class="keys beside">
        {(["below", "above"] as const).map((way) => (
          <Button
            key={way}
            disabled={locked || !answer?.[way]}
            onClick={() => edit(answer?.[way] ?? "")}
          >
            {words[way](answer?.[way] ?? "–")}
          </Button>
        ))}
      </div>
    </>
  ),
  SolveDetails: ({ solutions: [bits] }) => <p class="bits">{bits}</p>,
  Play({ attempt, setAttempt, reading }) {
    const type = (key: string) => {
      if (key === "Backspace") setAttempt(attempt.slice(0, -1));
      else if (/^[01]$/.test(key) && attempt.length < (reading?.bits ?? 0))
        setAttempt(attempt + key);
    };
    return (
      <>
        <Board bits={attempt.padEnd(reading?.bits ?? 0)} />
        <fieldset class="keys beside" onKeyDown={(event) => type(event.key)}>
          {["0", "1"].map((bit) => (
            <button key={bit} type="button" class="key" data-keys onClick={() => type(bit)}>
              {bit}
            </button>
          ))}
          <IconButton
            class="key"
            icon="erase"
            label={words.erase}
            onClick={() => type("Backspace")}
          />
          <Announcer text={attempt && words.picture(attempt)} />
        </fieldset>
      </>
    );
  },

  verdict: ({ answer }) => (answer?.palindrome === false ? { tone: "plain" } : undefined),
  submission: (attempt) => attempt,
  progress: ({ puzzle, reading }, unfinished) =>
    unfinished && words.goal(puzzle, reading?.bits ?? 0),
  wordHint: ({ right, next }) => words.hint(right, next),
};
