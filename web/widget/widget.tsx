// The shell in a box of fixed height, as a blog shows it.
import { useState } from "preact/hooks";
import type { Outcome } from "../engine/slice.js";
import { deskWith, newPuzzle, step } from "../shell/desk.js";
import { progressOf, type Shared, writeLink } from "../shell/link.js";
import { Shell } from "../shell/shell.js";
import { viewOf } from "../shell/views.js";
import { words } from "../shell/wording.js";
import { Icon } from "../ui/icon.js";

interface Props {
  shared: Shared;
  /** The address of the page. */
  site: string;
  theme: string;
  onAnswer?(answer: Outcome): void;
}

export function Widget({ shared, site, theme, onAnswer }: Props) {
  const { kind, text, mode, options, attempt = "" } = shared;
  const [desk, setDesk] = useState(() =>
    deskWith(kind, { mode, options, attempt, ...(text !== undefined && { text }) }),
  );
  const link = {
    href: site + writeLink({ kind, ...desk.work, attempt: progressOf(kind, desk.work.attempt) }),
    target: "_blank",
    rel: "noopener",
  };
  const onPaste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    const onBoard = event.target instanceof Element && event.target.closest(".board :not(input)");
    if (mode === "solve" && onBoard && pasted.length > 1) setDesk(step(desk, newPuzzle(pasted)));
  };
  return (
    <div
      onPaste={onPaste}
      class="themed widget"
      data-theme={theme}
      data-mode={mode}
      style={{ height: `${viewOf(kind).height}px` }}
    >
      <Shell
        kind={kind}
        desk={desk}
        onChange={setDesk}
        onAnswer={onAnswer}
        lead={
          <a {...link} class="brand" title={words.openOnPage}>
            <span>{words.brand}</span>
            <Icon name="out" />
          </a>
        }
        failure={{
          tone: "bad",
          ...words.failed,
          offer: { label: words.failed.open, href: link.href },
        }}
      />
    </div>
  );
}
