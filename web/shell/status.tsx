import type { ComponentChildren } from "preact";
import type { Progress } from "../engine/slice.js";
import { words as shared } from "../engine/wording.js";
import type { Problem } from "../puzzles/contract.js";
import { Button } from "../ui/controls.js";
import { Icon } from "../ui/icon.js";
import type { Message } from "../ui/view.js";
import { words } from "./wording.js";

export function problemMessage({ message, line, column }: Problem): Message {
  const place = line && column ? `${shared.place(line, column)}: ` : "";
  return { tone: "bad", headline: words.unreadable, detail: place + message };
}

interface Props {
  message?: Message;
  progress?: Progress;
  /** A way on, such as Stop. */
  children?: ComponentChildren;
}

/** The verdict. It keeps its height when empty, so that the board below never moves. */
export function Status({ message, progress, children }: Props) {
  const shown: Message | undefined =
    message ?? (progress && { tone: "plain", ...words.searching(progress.count, progress.nodes) });
  return (
    <div class="status" data-tone={shown?.tone}>
      {shown && (
        <span class="badge">
          <Icon name={shown.tone} />
        </span>
      )}
      <div class="verdict" role="status" aria-busy={!message}>
        <h2>{shown?.headline}</h2>
        <p>{shown?.detail}</p>
      </div>
      {shown?.offer && <Button onClick={shown.offer.run}>{shown.offer.label}</Button>}
      {children}
      {progress && (
        <progress
          key={progress.fraction === undefined}
          aria-label={words.progress}
          value={progress.fraction}
        />
      )}
    </div>
  );
}
