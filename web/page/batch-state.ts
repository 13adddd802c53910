// The page's one batch. It outlives its panel, so that a reader can come back for the next puzzle.
import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import type { Kind } from "../engine/kinds.js";
import type { Desk } from "../shell/desk.js";
import { examine } from "./batch-file.js";
import { BatchRun } from "./batch-run.js";
import { words } from "./wording.js";

const redrawMs = 150;

interface Page {
  kind: Kind;
  desks: Record<Kind, Desk>;
  /** Puts one puzzle on the board. */
  take(kind: Kind, text: string): void;
  notify(notice: string): void;
}

export function useBatch(page: Page) {
  const [run, setRun] = useState<BatchRun>();
  const [shown, show] = useState(false);
  useLayoutEffect(() => () => run?.stop(), [run]);
  // The page may have moved on by the time that a file has been read.
  const now = useRef(page);
  now.current = page;

  /** `fixed` keeps to the kind on show, whichever other may claim the file. */
  async function open(file: File, fixed = false) {
    const optionsOf = (kind: Kind) => now.current.desks[kind].work.options;
    const contents = await examine(file, { kind: page.kind, fixed }, optionsOf).catch(
      () => undefined,
    );
    if (!contents) return now.current.notify(words.unreadableFile(file.name));
    const { kind, single } = contents;
    show(single === undefined);
    if (single === undefined) setRun(new BatchRun(file, contents, optionsOf(kind)));
    else now.current.take(kind, single);
  }

  const openText = (text: string, fixed = false) =>
    open(new File([text], words.batch.pasted), fixed);
  return { run, shown, show, open, openText };
}

/** Redraws the caller for as long as the batch runs, and says whether it does. */
export function useLive(run: BatchRun): boolean {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    const timer = setInterval(redraw, redrawMs);
    run.ended.then(() => {
      clearInterval(timer);
      redraw();
    });
    return () => clearInterval(timer);
  }, [run]);
  return run.state === "running";
}
