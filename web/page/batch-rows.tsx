// The rows under the options that lead to a file: a new one, and the batch that is open.
import { useRef } from "preact/hooks";
import { words as batch } from "../engine/batch-wording.js";
import { Icon } from "../ui/icon.js";
import type { BatchRun } from "./batch-run.js";
import { useLive } from "./batch-state.js";
import { words } from "./wording.js";

export function OpenFile({ onFile }: { onFile(file: File): void }) {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="more" onClick={() => chooser.current?.click()}>
        {words.openFile}
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z" />
        </svg>
      </button>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) onFile(input.files[0]);
          input.value = ""; // Or the same file could not be chosen again.
        }}
      />
    </>
  );
}

export function BackToBatch({ run, onClick }: { run: BatchRun; onClick(): void }) {
  const running = useLive(run);
  const { puzzles } = run.tally;
  return (
    <button type="button" class="more back-to-batch" onClick={onClick}>
      <span>{run.file.name}</span>{" "}
      <span class="caption">
        {running ? words.batch.sofar(run.gauge.fraction(puzzles)) : batch.puzzles(puzzles)}
      </span>
      <Icon name="next" />
    </button>
  );
}
