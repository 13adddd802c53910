import type { ComponentChildren } from "preact";
import { Tool } from "../ui/controls.js";
import { type Desk, undo } from "./desk.js";
import { words } from "./wording.js";

interface Props {
  desk: Desk;
  onChange(desk: Desk): void;
  /** Each of these two is absent while it would do nothing. */
  onClear?(): void;
  onHint?(): void;
  /** Absent if the kind has no generator. */
  onDeal?(): void;
  revealed?: boolean;
  onReveal(revealed: boolean): void;
  /** What stands at the start. */
  children: ComponentChildren;
}

export function Toolbar({ desk, onChange, onClear, onHint, onDeal, revealed, ...props }: Props) {
  const tool = (name: "undo" | "clear" | "hint" | "deal", act?: () => void) => (
    <Tool icon={name} label={words.tools[name]} disabled={!act} onClick={() => act?.()} />
  );
  const undone = undo(desk);
  return (
    <div class="toolbar">
      {props.children}
      {tool("undo", undone === desk ? undefined : () => onChange(undone))}
      {desk.work.mode === "solve" ? (
        tool("clear", onClear)
      ) : (
        <>
          {tool("hint", onHint)}
          <Tool
            icon="reveal"
            label={revealed ? words.tools.hide : words.tools.reveal}
            onClick={() => props.onReveal(!revealed)}
          />
        </>
      )}
      {onDeal && tool("deal", onDeal)}
    </div>
  );
}
