// One desk for each kind, kept in step with the address bar and with storage.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Kind, kinds } from "../engine/kinds.js";
import { amend, type Desk, deskWith, newPuzzle, step, type Work } from "../shell/desk.js";
import { readLink, type Shared, writeLink } from "../shell/link.js";
import { load, save } from "./storage.js";
import { words } from "./wording.js";

export interface Desks {
  kind: Kind;
  desks: Record<Kind, Desk>;
  /** Whether the address is one that the user arrived at, and so one that Back should return to. */
  arrived: boolean;
  notice?: string;
}

const stepsSaved = 20;

const linkTo = (kind: Kind, work: Work) =>
  writeLink({ ...work, kind, text: work.puzzle ?? work.text, attempt: undefined });

/** A link to another puzzle is a step that Undo undoes. One that was played before resumes. */
function open(desk: Desk, { text, mode, options }: Shared): Desk {
  const linked = (work: Work) => text === work.text || text === work.puzzle;
  if (text === undefined || linked(desk.work)) return amend(desk, { mode, options });
  const { dealing } = desk.work;
  return step(desk, { ...newPuzzle(text), ...desk.past.findLast(linked), mode, options, dealing });
}

function followAddress(state: Desks): Desks {
  if (!location.hash) return { ...state, arrived: true };
  try {
    const shared = readLink(location.hash);
    const { kind, attempt } = shared;
    let desk = open(state.desks[kind], shared);
    if (attempt) {
      if (attempt !== desk.work.attempt) desk = step(desk, { attempt });
      // Left in the address, it would undo later moves at every reload.
      history.replaceState(null, "", linkTo(kind, desk.work));
    }
    return { kind, desks: { ...state.desks, [kind]: desk }, arrived: true };
  } catch (error) {
    return { ...state, arrived: true, notice: words.badLink((error as Error).message) };
  }
}

function restore(): Desks {
  const saved = load();
  const desks = kinds.map((kind) => [
    kind,
    deskWith(kind, saved.work[kind] ?? {}, saved.past?.[kind]),
  ]);
  const kind = kinds.find((known) => known === saved.kind) ?? (kinds[0] as Kind);
  return followAddress({ kind, desks: Object.fromEntries(desks), arrived: true });
}

/** `carried` is what was on the page in another language. */
export function useDesks(carried?: Desks, firstNotice?: string) {
  const [state, setState] = useState<Desks>(() => {
    const start = carried ? { ...carried, notice: undefined } : restore();
    return { ...start, notice: firstNotice ?? start.notice };
  });
  const latest = useRef(state);
  latest.current = state;
  const { kind, desks } = state;
  const { work, past } = desks[kind];
  const [saved, setSaved] = useState(true);

  useLayoutEffect(() => {
    setSaved(save({ kind, work: { [kind]: work }, past: { [kind]: past.slice(-stepsSaved) } }));
  }, [kind, work]);
  useLayoutEffect(() => {
    const follow = () => setState(followAddress);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  /** A run of edits is one entry in the browser's history. `apart` begins another. */
  function change(next: Kind, desk: Desk, apart = false) {
    const [from, to] = [linkTo(kind, work), linkTo(next, desk.work)];
    const moved = from !== to;
    const jump = apart || next !== kind;
    try {
      if (moved && !location.hash) history.replaceState(null, "", from);
      if (moved) history[jump || state.arrived ? "pushState" : "replaceState"](null, "", to);
    } catch {
      // Safari refuses after a burst of changes. The next one catches up.
    }
    setState({
      kind: next,
      desks: { ...desks, [next]: desk },
      arrived: moved ? jump : state.arrived,
    });
  }

  const notify = (notice?: string) => setState((now) => ({ ...now, notice }));
  return { ...state, saved, change, notify, current: () => latest.current };
}
