// Text that is aimed at the page as a whole: pasted anywhere, dropped as a file, or just typed.
import { useLayoutEffect } from "preact/hooks";
import { headBytes } from "../engine/gauge.js";
import { type Kind, kinds, textOf } from "../engine/kinds.js";

const claimant = (text: string) => kinds.find((kind) => textOf(kind).claims?.(text));

const within = (event: Event, selector: string) =>
  event.target instanceof Element && event.target.closest(selector) !== null;

/** Sends a keystroke that nothing wanted to the board or, failing that, the text box. */
function redirect(event: KeyboardEvent) {
  const printable =
    /^[\w.(-]$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
  if (!printable || within(event, "input, textarea, select, dialog, [data-keys]")) return;
  const taker =
    document.querySelector<HTMLElement>("main [data-keys]") ??
    document.querySelector("main textarea");
  taker?.focus({ preventScroll: true });
  if (taker instanceof HTMLTextAreaElement) taker.select();
  else taker?.dispatchEvent(new KeyboardEvent("keydown", event));
}

export function useInput(
  current: { kind: Kind; playing: boolean },
  take: (kind: Kind, text: string) => void,
  files: { open(file: File): void; openText(text: string): void },
) {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const on = <Name extends keyof DocumentEventMap>(
      name: Name,
      listener: (event: DocumentEventMap[Name]) => void,
    ) => document.addEventListener(name, listener, { signal: listening.signal });
    const hasFile = (event: DragEvent) => event.dataTransfer?.types.includes("Files");

    on("keydown", redirect);
    on("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.length > headBytes && !within(event, "dialog")) {
        event.preventDefault();
        return files.openText(text);
      }
      const kind = claimant(text);
      // Only what is plainly a puzzle may end a game, or be taken from a field.
      const unwanted = text.length < 2 || current.playing || within(event, "input, textarea");
      if (within(event, "dialog") || (!kind && unwanted)) return;
      event.preventDefault();
      take(kind ?? current.kind, text);
    });
    on("dragover", (event) => hasFile(event) && event.preventDefault());
    on("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      files.open(file);
    });
    return () => listening.abort();
  });
}
