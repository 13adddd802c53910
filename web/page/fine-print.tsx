// The list at the foot of the page: everything that is one tap away.
import type { ComponentChildren } from "preact";
import { textOf } from "../engine/kinds.js";
import { words as shared } from "../engine/wording.js";
import { extras } from "../generated/extras.js";
import type { Footing } from "../shell/shell.js";
import { Disclosure } from "../ui/controls.js";
import { Compare } from "./compare.js";
import { Choices, OptionsPanel } from "./options-panel.js";
import { words } from "./wording.js";

export function FinePrint(props: Footing & { children: ComponentChildren }) {
  const { kind, work, board, sound, playing } = props;
  const { More, Setup } = extras[kind];
  const { generator } = textOf(kind);
  const dealing = generator && (
    <Choices specs={generator} values={work.dealing} onChange={props.deal} />
  );
  const stats = playing ? undefined : board.answer?.stats;
  return (
    <div class="fine-print">
      {work.mode === "play" && dealing && <div class="row dealing">{dealing}</div>}
      {More && <More {...board} />}
      <OptionsPanel
        kind={kind}
        board={board}
        values={work.options}
        onChange={props.setOptions}
        setInText={props.setInText}
      >
        {work.mode === "solve" && Setup && <Setup {...board} />}
        {work.mode === "solve" && dealing}
      </OptionsPanel>
      {sound && !playing && (
        <Disclosure summary={words.compare.title}>
          <Compare kind={kind} puzzle={board.puzzle} options={board.options} />
        </Disclosure>
      )}
      {props.children}
      {stats && <p class="caption">{shared.stats(stats.nodes, stats.ms)}</p>}
    </div>
  );
}
