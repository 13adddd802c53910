import type { ComponentChildren } from "preact";
import type { Hand } from "../text/notation.js";
import { words } from "./wording.js";

/** Countdown is played with tiles, which have no suit. */
export const placeIn = (hand: Hand, index: number) =>
  hand.rules === "countdown" ? undefined : index;

interface Props {
  cards: ComponentChildren[];
  /** The line under the cards. */
  children: ComponentChildren;
}

export function Table({ cards, children }: Props) {
  const rows = cards.length > 6 ? 2 : 1;
  return (
    <div class="board table">
      <fieldset
        class="hand"
        aria-label={words.table}
        style={{ "--rows": rows, "--across": Math.ceil(cards.length / rows) || 1 }}
      >
        {cards.length > 0 ? cards : <p>{words.emptyTable}</p>}
      </fieldset>
      <div class="equation">{children}</div>
    </div>
  );
}

/** Long expressions are set smaller, so that they stay on the table. */
export function Expression({ text }: { text: string }) {
  return (
    <span key={text} class="expression" style={{ "--length": text.length }}>
      {text}
    </span>
  );
}
