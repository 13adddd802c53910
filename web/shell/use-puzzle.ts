// The puzzle on a desk: what the core makes of its text, and the ways of replacing it.
import { generate } from "../engine/index.js";
import { type Kind, textOf } from "../engine/kinds.js";
import type { OptionValues } from "../engine/options.js";
import { useLatest, useQuestion } from "../ui/use-question.js";
import { type Desk, newPuzzle, outsideText, step } from "./desk.js";
import { viewOf } from "./views.js";

export function usePuzzle(
  kind: Kind,
  desk: Desk,
  playing: boolean,
  onChange: (desk: Desk) => void,
) {
  const view = viewOf(kind);
  const { work } = desk;
  const options = { limit: textOf(kind).limit, ...view.options, ...work.options };
  const attempt = playing ? work.attempt : "";
  const read = useQuestion(kind, work.text, { ...options, question: "play", attempt });
  const search = useQuestion(kind, work.text, options);
  const problem = read.outcome?.status === "invalid" ? read.outcome.error : undefined;

  // While text is being read, or cannot be, the board stays as it last was.
  const emptied = problem?.code === "empty" ? view.cleared("") : undefined;
  const known = useLatest(read.reply?.puzzle ?? work.puzzle ?? emptied);
  const puzzle = known ?? view.cleared("");
  const latest = useLatest(read.reply);
  const reading = latest?.puzzle === puzzle ? latest : undefined;

  const replace = (text: string, more: Partial<Desk["work"]>) =>
    onChange(step(desk, { ...newPuzzle(text), options: outsideText(kind, work.options), ...more }));
  const edit = (edited: string) => replace(view.spread(edited), { puzzle: edited });

  /** Canonical text ends with its `name=value` words. */
  const setInText = (name: string, value: string) =>
    edit(`${puzzle.replace(new RegExp(` ?\\b${name}=\\S*`), "")} ${name}=${value}`.trim());

  async function deal(dealing: OptionValues) {
    const made = await generate(kind, { ...dealing, ...view.keep?.(puzzle) } as never);
    replace(view.spread(made.puzzle), { puzzle: made.puzzle, dealing });
  }

  const loading = known === undefined && !read.outcome;
  const board = { puzzle, options, reading, answer: search.reply, loading, edit };
  return { board, read, search, problem, setInText, deal };
}
