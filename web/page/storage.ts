// What the page remembers. Saved state is forever: a change of shape needs a new version and a
// migration from this one, tested against tests/browser/released/.
import type { Kind } from "../engine/kinds.js";
import type { Work } from "../shell/desk.js";
import type { Language } from "../shell/language.js";

export interface Saved {
  v: 1;
  kind?: Kind;
  theme?: "light" | "dark";
  language?: Language;
  work: Partial<Record<Kind, Work>>;
  /** The last few steps that Undo can take. */
  past?: Partial<Record<Kind, Work[]>>;
}

const key = "puzzlewright";

export function load(): Saved {
  try {
    const saved = JSON.parse(localStorage.getItem(key) ?? "");
    if (saved.v === 1 && saved.work) return saved;
  } catch {
    // Nothing is saved yet, or storage is blocked.
  }
  return { v: 1, work: {} };
}

function store(saved: Saved): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(saved));
    return true;
  } catch {
    return false;
  }
}

/** Merges, so that a tab never overwrites another's work on a different kind. If storage is nearly
 * full, the steps to undo give way to the work itself. */
export function save(changes: Partial<Saved>): boolean {
  const saved = load();
  const merged = { ...saved, ...changes, work: { ...saved.work, ...changes.work } };
  return (
    store({ ...merged, past: { ...saved.past, ...changes.past } }) || store({ ...merged, past: {} })
  );
}
