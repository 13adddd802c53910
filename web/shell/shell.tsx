// The frame that the page and the widget share. It knows no puzzle.
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Outcome } from "../engine/ask.js";
import { generate } from "../engine/index.js";
import { type Kind, textOf, verdictOf } from "../engine/kinds.js";
import type { OptionValues } from "../engine/options.js";
import { words as shared } from "../engine/wording.js";
import { views } from "../generated/views.js";
import type { Verdict } from "../puzzles/contract.js";
import { Tool } from "../ui/controls.js";
import { useLatest, useQuestion } from "../ui/use-question.js";
import { useUntil } from "../ui/use-until.js";
import type { View } from "../ui/view.js";
import { amend, type Desk, newPuzzle, redo, step, undo } from "./desk.js";
import { OptionsPanel } from "./options-panel.js";
import { type Message, problemMessage, Status } from "./status.js";
import { TextBox } from "./text-box.js";
import { usePlay } from "./use-play.js";
import { words } from "./wording.js";

/** The shell hands each view only its own kind's replies, which the types here cannot express. */
export const viewOf = (kind: Kind) => views[kind] as unknown as View;

interface Props {
  kind: Kind;
  desk: Desk;
  onChange(desk: Desk): void;
  /** Called for each search that ends while its answer is on show. */
  onAnswer?(answer: Outcome): void;
  /** What stands at the start of the toolbar. */
  lead: ComponentChildren;
  /** What to say and offer when the solver cannot run. */
  failure: Verdict & { action: ComponentChildren };
}

/** Options that canonical text has absorbed, and that would contradict it after the next edit. */
export function outsideText(kind: Kind, options: OptionValues): OptionValues {
  const specs = textOf(kind).options;
  return Object.fromEntries(Object.entries(options).filter(([name]) => !specs[name]?.inText));
}

export function Shell({ kind, desk, onChange, onAnswer, lead, failure }: Props) {
  const view = viewOf(kind);
  const { work } = desk;
  const { text, mode, attempt } = work;
  const options = { limit: textOf(kind).limit, ...view.options, ...work.options };

  const [revealed, reveal] = useUntil<boolean>(text, mode);
  const [picked, pick] = useUntil<number>(text, JSON.stringify(options));
  const [notice, notify] = useUntil<Message>(text, mode, attempt, revealed);
  const playing = mode === "play" && !revealed;

  const read = useQuestion(kind, text, {
    ...options,
    question: "play",
    attempt: playing ? attempt : "",
  });
  const search = useQuestion(kind, text, options);
  const problem = read.outcome?.status === "invalid" ? read.outcome.error : undefined;
  const puzzle =
    useLatest(
      work.puzzle ??
        read.reply?.puzzle ??
        (problem?.code === "empty" ? view.cleared("") : undefined),
    ) ?? view.cleared("");
  const reading = useLatest(read.reply);
  const play = usePlay({
    kind,
    view,
    work,
    reading: playing ? read.reply : undefined,
    onFound: (found) => onChange(amend(desk, { found })),
  });
  useLayoutEffect(() => {
    if (search.outcome && !playing) onAnswer?.(search.outcome);
  }, [search.outcome, playing]);

  const edit = (edited: string) =>
    onChange(
      step(desk, {
        ...newPuzzle(view.spread(edited), edited),
        options: outsideText(kind, work.options),
      }),
    );
  const deal = () =>
    generate(kind, { ...work.dealing, ...view.keep?.(puzzle) } as never).then(
      (made) => edit(made.puzzle),
      (error: Error) => notify({ tone: "bad", headline: words.notDealt, detail: error.message }),
    );
  const onKeyDown = (event: KeyboardEvent) => {
    if (!(event.ctrlKey || event.metaKey) || !/^[zy]$/i.test(event.key)) return;
    if (event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    onChange(event.shiftKey || event.key === "y" ? redo(desk) : undo(desk));
  };

  const board = {
    puzzle,
    options,
    reading: reading?.puzzle === puzzle ? reading : undefined,
    answer: search.reply,
  };
  const solveProps = {
    ...board,
    solutions: search.solutions,
    picked,
    pick,
    edit,
    setOptions: (changed: OptionValues) =>
      onChange(amend(desk, { options: { ...work.options, ...changed } })),
  };
  const playProps = {
    ...board,
    attempt,
    setAttempt: (moved: string) => onChange(step(desk, { attempt: moved })),
    refuse: (why: { message: string }) =>
      notify({ tone: "bad", headline: words.refused, detail: why.message }),
    found: work.found,
    hint: play.hint.reply,
    grade: play.grade,
  };

  const failed = read.failed || search.failed;
  const running = playing && !search.progress ? play.hint : search;
  function message(): Message | undefined {
    if (failed) return { tone: "bad", ...failure };
    if (problem) return problemMessage(problem);
    if (notice) return notice;
    if (playing) return play.message;
    if (!search.reply) return undefined;
    const { status } = search.reply;
    const tone = status === "stopped" ? "plain" : status === "solved" ? "good" : "bad";
    return { tone, ...verdictOf(kind, search.reply), ...view.verdict?.(board) };
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: only a shortcut for the Undo button
    <div
      class="shell"
      data-kind={kind}
      data-mode={mode}
      data-broken={Boolean(problem && problem.code !== "empty")}
      onKeyDown={onKeyDown}
    >
      <div class="panes">
        <div class="pane main">
          <div class="toolbar">
            {lead}
            <Tool
              icon="undo"
              label={words.tools.undo}
              disabled={desk.past.length === 0}
              onClick={() => onChange(undo(desk))}
            />
            {mode === "solve" ? (
              <Tool
                icon="clear"
                label={words.tools.clear}
                disabled={text === view.spread(view.cleared(puzzle))}
                onClick={() => edit(view.cleared(puzzle))}
              />
            ) : (
              <>
                <Tool
                  icon="hint"
                  label={words.tools.hint}
                  disabled={!playing || play.correct}
                  onClick={() => {
                    notify(undefined);
                    play.askHint();
                  }}
                />
                <Tool
                  icon="reveal"
                  label={revealed ? words.tools.hide : words.tools.reveal}
                  onClick={() => reveal(!revealed)}
                />
              </>
            )}
            {textOf(kind).generator && <Tool icon="deal" label={words.tools.deal} onClick={deal} />}
          </div>
          {playing ? <view.Play key={puzzle} {...playProps} /> : <view.Solve {...solveProps} />}
        </div>
        <div class="pane side">
          <Status message={message()} progress={running.progress}>
            {failed && failure.action}
            {running.progress && (
              <button type="button" class="button" onClick={() => running.stopper.abort()}>
                {words.tools.stop}
              </button>
            )}
          </Status>
          {(mode === "solve" || problem) && (
            <TextBox
              caption={view.caption}
              text={text}
              problem={problem}
              remark={read.reply && view.remark?.(text, read.reply.puzzle)}
              onType={(typed) => onChange(step(desk, newPuzzle(typed), true))}
            />
          )}
          <div class="details">
            {!problem &&
              (playing
                ? view.PlayDetails && <view.PlayDetails {...playProps} />
                : view.SolveDetails && <view.SolveDetails {...solveProps} />)}
            <div class="fine-print">
              <OptionsPanel
                kind={kind}
                work={work}
                onChange={(changes) => onChange(amend(desk, changes))}
              />
              {!playing && search.reply && (
                <p class="caption">
                  {shared.stats(search.reply.stats.nodes, search.reply.stats.ms)}
                </p>
              )}
            </div>
          </div>
        </div>
      </div>
    </div>
  );
}
