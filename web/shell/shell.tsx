// The frame that the page and the widget share. It knows no puzzle.
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Kind, textOf, verdictOf } from "../engine/kinds.js";
import type { OptionValues } from "../engine/options.js";
import type { Outcome } from "../engine/slice.js";
import { words as shared } from "../engine/wording.js";
import type { Problem, Verdict } from "../puzzles/contract.js";
import { Button, Disclosure, Tool } from "../ui/controls.js";
import { useUntil } from "../ui/use-until.js";
import type { Message } from "../ui/view.js";
import { Compare } from "./compare.js";
import { amend, type Desk, newPuzzle, redo, step, undo } from "./desk.js";
import { Choices, OptionsPanel } from "./options-panel.js";
import { problemMessage, Status } from "./status.js";
import { TextBox } from "./text-box.js";
import { usePlay } from "./use-play.js";
import { usePuzzle } from "./use-puzzle.js";
import { viewOf } from "./views.js";
import { words } from "./wording.js";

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
  /** What to say and offer instead, for bad text that the holder can do something with. */
  remedy?(problem: Problem): (Message & { action: ComponentChildren }) | undefined;
  /** More controls, under the options. There is no puzzle while the text is not one. */
  extras?(puzzle?: string): ComponentChildren;
}

const tones = { solved: "good", unsolvable: "bad", stopped: "plain" } as const;

export function Shell({ kind, desk, onChange, onAnswer, lead, failure, remedy, extras }: Props) {
  const view = viewOf(kind);
  const { generator, prompt } = textOf(kind);
  const { work } = desk;
  const { text, mode, attempt } = work;
  const [revealed, reveal] = useUntil<boolean>(text, mode);
  const [picked, pick] = useUntil<number>(text, work.options);
  const playing = mode === "play" && !revealed;

  const { board, read, search, studying, problem, searchWith, setInText, deal, dealer } = usePuzzle(
    kind,
    desk,
    playing,
    onChange,
  );
  const reading = playing ? read.reply : undefined;
  const play = usePlay({
    kind,
    work,
    board,
    reading,
    onFound: (found) => onChange(amend(desk, { found })),
  });
  const [notice, notify] = useUntil<Message>(text, attempt, playing, play.grade);
  const setOptions = (options: OptionValues) => onChange(amend(desk, { options }));

  useLayoutEffect(() => {
    if (search.outcome && !playing) onAnswer?.(search.outcome);
  }, [search.outcome, playing]);

  // A board that is empty or half drawn is no mistake.
  const broken = problem !== undefined && problem.code !== "empty" && work.puzzle === undefined;
  const failed = read.failed || search.failed;
  const running = [dealer, play.hint, studying].find(({ progress }) => progress) ?? search;
  const offer = failed ? { tone: "bad" as const, ...failure } : problem && remedy?.(problem);
  function message(): Message | undefined {
    if (offer) return offer;
    if (dealer.progress) return { tone: "plain", headline: words.dealing };
    if (dealer.reply?.status === "unsolvable") {
      return { tone: "bad", headline: words.notDealt, detail: shared.noneGenerated };
    }
    if (broken) return problemMessage(problem);
    if (problem) return { tone: "plain", headline: words.empty, detail: problem.message };
    if (notice || playing) return notice ?? play.message;
    const { answer } = board;
    return (
      answer && { tone: tones[answer.status], ...verdictOf(kind, answer), ...view.verdict?.(board) }
    );
  }

  function onKeyDown(event: KeyboardEvent) {
    if (!(event.ctrlKey || event.metaKey) || !/^[zy]$/i.test(event.key)) return;
    if (event.target instanceof Element && event.target.matches("input, .keys textarea")) return;
    event.preventDefault();
    onChange(event.shiftKey || event.key === "y" ? redo(desk) : undo(desk));
  }

  const solving = {
    ...board,
    solutions: search.solutions,
    locked: mode === "play",
    picked,
    pick,
    searchWith,
  };
  const game = {
    ...board,
    attempt,
    setAttempt: (moved: string) => onChange(step(desk, { attempt: moved })),
    redo: redo(desk) === desk ? undefined : () => onChange(redo(desk)),
    say: notify,
    refuse: (why: Problem) => notify({ tone: "bad", headline: words.refused, detail: why.message }),
    found: work.found,
    hint: play.hint.reply,
    grade: play.grade,
  };
  const cleared = view.cleared(board.puzzle);
  const dealChoices = generator && (
    <Choices specs={generator} values={work.dealing} onChange={deal} />
  );
  const sound = !problem && !board.loading;
  const stats = playing ? undefined : search.reply?.stats;

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: only a shortcut for the Undo button
    <div class="shell" data-loading={board.loading} data-broken={broken} onKeyDown={onKeyDown}>
      <div class="panes">
        <div class="pane">
          <div class="toolbar">
            {lead}
            <Tool
              icon="undo"
              label={words.tools.undo}
              disabled={undo(desk) === desk}
              onClick={() => onChange(undo(desk))}
            />
            {mode === "solve" ? (
              <Tool
                icon="clear"
                label={words.tools.clear}
                disabled={text === view.spread(cleared)}
                onClick={() => board.edit(cleared)}
              />
            ) : (
              <>
                <Tool
                  icon="hint"
                  label={words.tools.hint}
                  disabled={!playing || play.correct}
                  onClick={play.askHint}
                />
                <Tool
                  icon="reveal"
                  label={revealed ? words.tools.hide : words.tools.reveal}
                  onClick={() => reveal(!revealed)}
                />
              </>
            )}
            {generator && (
              <Tool icon="deal" label={words.tools.deal} onClick={() => deal(work.dealing)} />
            )}
          </div>
          {playing ? <view.Play key={board.puzzle} {...game} /> : <view.Solve {...solving} />}
        </div>
        <div class="pane">
          <Status message={message()} progress={running.progress}>
            {offer?.action}
            {running.progress && (
              <Button onClick={() => running.stopper.abort()}>{words.tools.stop}</Button>
            )}
          </Status>
          {(mode === "solve" || problem) && (
            <TextBox
              caption={view.caption}
              oneLine={prompt !== undefined}
              text={desk.typing || text !== read.reply?.puzzle ? text : view.spread(text)}
              problem={broken ? problem : undefined}
              remark={read.reply && view.remark?.(text, read.reply)}
              onType={(typed) => onChange(step(desk, newPuzzle(typed), true))}
            />
          )}
          <div class="details">
            {sound && playing && view.PlayDetails && <view.PlayDetails {...game} />}
            {sound && !playing && view.SolveDetails && <view.SolveDetails {...solving} />}
            <div class="fine-print">
              {mode === "play" && dealChoices && <div class="row dealing">{dealChoices}</div>}
              {view.More && <view.More {...board} />}
              <OptionsPanel
                kind={kind}
                board={board}
                values={work.options}
                onChange={setOptions}
                setInText={setInText}
              >
                {mode === "solve" && view.Setup && <view.Setup {...board} />}
                {mode === "solve" && dealChoices}
              </OptionsPanel>
              {sound && !playing && (
                <Disclosure summary={words.compare.title}>
                  <Compare kind={kind} puzzle={board.puzzle} options={board.options} />
                </Disclosure>
              )}
              {extras?.(sound ? board.puzzle : undefined)}
              {stats && <p class="caption">{shared.stats(stats.nodes, stats.ms)}</p>}
            </div>
          </div>
        </div>
      </div>
    </div>
  );
}
