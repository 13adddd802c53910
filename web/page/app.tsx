import { useLayoutEffect, useState } from "preact/hooks";
import { type Kind, kinds, textOf } from "../engine/kinds.js";
import { extras } from "../generated/extras.js";
import { amend, newPuzzle, step } from "../shell/desk.js";
import { type Language, languages } from "../shell/language.js";
import { Shell } from "../shell/shell.js";
import { words as shell } from "../shell/wording.js";
import { Button, IconButton, Segments } from "../ui/controls.js";
import { Icon } from "../ui/icon.js";
import { BatchPanel } from "./batch-panel.js";
import { BackToBatch, OpenFile } from "./batch-rows.js";
import { useBatch } from "./batch-state.js";
import { FinePrint } from "./fine-print.js";
import { SharePanel } from "./share-panel.js";
import { type Desks, useDesks } from "./use-desks.js";
import { useInput } from "./use-input.js";
import { useOffline } from "./use-offline.js";
import { useTheme } from "./use-theme.js";
import { words } from "./wording.js";
import { Worksheet } from "./worksheet.js";

export interface AppProps {
  language: Language;
  carried?: Desks;
  notice?: string;
  onLanguage(language: Language, desks: () => Desks): void;
}

export function App({ language, onLanguage, ...start }: AppProps) {
  const { kind, desks, change, notice, notify, saved, current } = useDesks(
    start.carried,
    start.notice,
  );
  const desk = desks[kind];
  const { theme, other, toggle } = useTheme();
  const updated = useOffline(language);
  const [sharing, setSharing] = useState(false);
  const [printing, setPrinting] = useState<string>();
  const { sheet } = extras[kind];

  const take = (next: Kind, text: string, mode = desks[next].work.mode) =>
    change(next, step(desks[next], { ...newPuzzle(text), mode }), true);
  const batch = useBatch({ kind, desks, take, notify });
  const { run } = batch;
  useInput({ kind, playing: desk.work.mode === "play" }, take, batch);
  useLayoutEffect(() => {
    document.title = words.title(textOf(kind).title);
  }, [kind]);

  const tab = (to: Kind) => (
    <button
      key={to}
      type="button"
      aria-current={to === kind}
      onClick={() => {
        change(to, desks[to]);
        scrollTo(0, 0);
      }}
    >
      {textOf(to).title}
    </button>
  );
  const reload = { label: words.reload, run: () => location.reload() };
  const solveAll = {
    tone: "plain" as const,
    ...words.batch.several,
    offer: {
      label: words.batch.solveAll,
      primary: true,
      run: () => batch.openText(desk.work.text, true),
    },
  };
  return (
    <>
      <header>
        <h1>
          <img src="icon.svg" alt="" width={28} height={28} />
          <span>{shell.brand}</span>
        </h1>
        <nav aria-label={words.kinds}>{kinds.filter((each) => !textOf(each).extra).map(tab)}</nav>
        <button type="button" class="button share" onClick={() => setSharing(true)}>
          <Icon name="share" />
          <span>{words.share.title}</span>
        </button>
      </header>
      <main>
        {notice && (
          <div class="notice" role="alert">
            <p>{notice}</p>
            <IconButton icon="close" label={words.close} onClick={() => notify()} />
          </div>
        )}
        <Shell
          key={kind}
          kind={kind}
          desk={desk}
          onChange={(next) => change(kind, next)}
          lead={
            <Segments
              {...shell.mode}
              value={desk.work.mode}
              onChange={(mode) => change(kind, amend(desk, { mode }))}
            />
          }
          failure={{ tone: "bad", ...words.failed, offer: reload }}
          remedy={({ code }) => (code === "several-puzzles" ? solveAll : undefined)}
          foot={(footing) => (
            <FinePrint {...footing}>
              {run && <BackToBatch run={run} onClick={() => batch.show(true)} />}
              <OpenFile onFile={batch.open} />
              {sheet && footing.sound && (
                <button
                  type="button"
                  class="more"
                  onClick={() => setPrinting(footing.board.puzzle)}
                >
                  {words.worksheet.open}
                  <Icon name="print" />
                </button>
              )}
            </FinePrint>
          )}
        />
        {updated && (
          <div class="notice" role="status">
            <p>{words.updated}</p>
            <Button onClick={reload.run}>{reload.label}</Button>
          </div>
        )}
      </main>
      <footer>
        <nav aria-label={words.extras}>
          <span class="caption">{words.extras}</span>
          {kinds.filter((each) => textOf(each).extra).map(tab)}
        </nav>
        <p class="caption">
          <b>{shell.brand}</b> · {saved ? words.privacy : words.notSaved}{" "}
          <a href="demo.html">{words.demo}</a>
        </p>
        {(Object.keys(languages) as Language[]).map(
          (each) =>
            each !== language && (
              <button
                key={each}
                type="button"
                class="tool"
                lang={each}
                onClick={() => onLanguage(each, current)}
              >
                {languages[each]}
              </button>
            ),
        )}
        <IconButton icon="theme" label={words.theme[other]} onClick={toggle} />
      </footer>
      {sheet && printing && (
        <Worksheet
          kind={kind}
          sheet={sheet}
          puzzle={printing}
          dealing={desk.work.dealing}
          onClose={() => setPrinting(undefined)}
        />
      )}
      {run && batch.shown && (
        <BatchPanel
          run={run}
          work={desks[run.kind].work}
          onOpen={(puzzle, mode) => {
            take(run.kind, puzzle, mode);
            batch.show(false);
            scrollTo(0, 0);
          }}
          onClose={() => batch.show(false)}
        />
      )}
      {sharing && (
        <SharePanel kind={kind} work={desk.work} theme={theme} onClose={() => setSharing(false)} />
      )}
    </>
  );
}
