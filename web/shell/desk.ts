// Everything the user has done with one kind, as a value. Every change makes a new one, so undo is
// built here once for all kinds.
import { type Kind, textOf } from "../engine/kinds.js";
import type { OptionValues } from "../engine/options.js";

export type Mode = "solve" | "play";

/** Stored in browsers as it stands: see web/page/storage.ts before changing it. */
export interface Work {
  /** What the text box holds. */
  text: string;
  mode: Mode;
  options: OptionValues;
  /** Options for the generator. */
  dealing: OptionValues;
  attempt: string;
  found: string[];
  /** What the board made the text from, so that it can be drawn without waiting for the core. */
  puzzle?: string;
}

export interface Desk {
  past: Work[];
  work: Work;
  future: Work[];
  /** Whether the last change was a keystroke in the text box. A run of those is one step. */
  typing?: boolean;
}

const mostSteps = 500;

export function deskWith(kind: Kind, start: Partial<Work>, past: Work[] = []): Desk {
  const fresh = { options: {}, dealing: {}, attempt: "", found: [] };
  return {
    past,
    work: { text: textOf(kind).example, mode: "solve", ...fresh, ...start },
    future: [],
  };
}

/** A change that can be undone. */
export function step(desk: Desk, changes: Partial<Work>, typing = false): Desk {
  const past = typing && desk.typing ? desk.past : [...desk.past, desk.work].slice(-mostSteps);
  return { past, work: { ...desk.work, ...changes }, future: [], typing };
}

/** A change that discards nothing, and so is no step. */
export const amend = (desk: Desk, changes: Partial<Work>): Desk => ({
  ...desk,
  work: { ...desk.work, ...changes },
});

export const newPuzzle = (text: string): Partial<Work> => ({
  text,
  puzzle: undefined,
  attempt: "",
  found: [],
});

/** Leaves out the options that canonical text has absorbed, and that could only contradict it. */
export function outsideText(kind: Kind, options: OptionValues): OptionValues {
  const specs = textOf(kind).options;
  return Object.fromEntries(Object.entries(options).filter(([name]) => !specs[name]?.inText));
}

/** The mode stays, so that Undo never gives an answer away, and so do solutions once found. */
function revisit(now: Work, then: Work): Work {
  return { ...then, mode: now.mode, found: (then.text === now.text ? now : then).found };
}

/** A game whose steps are no longer remembered can still go back to its start. */
export function undo(desk: Desk): Desk {
  const { past, work, future } = desk;
  const then = past.at(-1) ?? (work.attempt ? { ...work, attempt: "" } : undefined);
  if (!then) return desk;
  return { past: past.slice(0, -1), work: revisit(work, then), future: [work, ...future] };
}

export function redo(desk: Desk): Desk {
  const [then, ...future] = desk.future;
  if (!then) return desk;
  return { past: [...desk.past, desk.work], work: revisit(desk.work, then), future };
}
