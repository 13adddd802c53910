import { useRef, useState } from "preact/hooks";
import { IconButton, verbatim } from "../../../ui/controls.js";
import { numberPattern } from "../text/index.js";
import { handOf, puzzleOf, typeset, typesetNumber } from "../text/notation.js";
import { Card, rankOf } from "./card.js";
import type { Solving } from "./replies.js";
import { Expression, placeIn, Table } from "./table.js";
import { words } from "./wording.js";

const deck = Array.from({ length: 13 }, (_, index) => String(index + 1));
const tiles = [...deck.slice(0, 10), "25", "50", "75", "100"];
const mostNumbers = 10;

/** While it has the focus it keeps what was typed, so that 2.5 does not turn into 5/2. */
function Target({ value, onChange }: { value: string; onChange(target: string): void }) {
  const [draft, setDraft] = useState<string>();
  const text = draft ?? value;
  return (
    <input
      {...verbatim}
      class="target"
      inputMode="numeric"
      aria-label={words.target}
      aria-invalid={!numberPattern.test(text)}
      style={{ "--length": text.length }}
      value={text}
      onFocus={(event) => event.currentTarget.select()}
      onBlur={() => setDraft(undefined)}
      onInput={({ currentTarget: { value: typed } }) => {
        setDraft(typed);
        onChange(typed.replace(/\s/g, ""));
      }}
    />
  );
}

export function Solve({ puzzle, edit, solutions, picked = 0, answer, locked }: Solving) {
  const hand = handOf(puzzle);
  const countdown = hand.rules === "countdown";
  const tapped = useRef<string>(undefined);
  const hold = (numbers: string[]) => {
    tapped.current = numbers.join();
    edit(puzzleOf({ ...hand, numbers }));
  };
  // Someone who taps a card beside a full hand that they did not tap in is starting their own.
  const startsAfresh =
    hand.numbers.length >= (countdown ? 6 : 4) && tapped.current !== hand.numbers.join();
  const kept = startsAfresh ? [] : hand.numbers;
  const shown = solutions[picked] ?? answer?.closest;

  const cards = hand.numbers.map((value, index) => (
    <button
      key={`${index} ${value}`}
      type="button"
      disabled={locked}
      onClick={() => hold(hand.numbers.filter((_, other) => other !== index))}
    >
      <Card
        label={locked ? value : words.removeCard(value)}
        value={value}
        place={placeIn(hand, index)}
      />
    </button>
  ));
  return (
    <>
      <Table cards={cards}>
        <Expression text={shown ? typeset(shown, puzzle) : "?"} />
        <span class="equals">{answer?.closest ? "≈" : "="}</span>
        {locked ? (
          typesetNumber(hand.target)
        ) : (
          <Target value={hand.target} onChange={(target) => edit(puzzleOf({ ...hand, target }))} />
        )}
      </Table>
      <fieldset class="keys ranks" disabled={locked} aria-label={words.keypad}>
        {(countdown ? tiles : deck).map((value) => {
          const rank = countdown ? value : rankOf(value);
          return (
            <button
              key={value}
              type="button"
              class="key"
              aria-label={words.addCard(rank, value)}
              disabled={kept.length >= mostNumbers}
              onClick={() => hold([...kept, value])}
            >
              {rank}
            </button>
          );
        })}
        {!countdown && (
          <IconButton
            class="key"
            icon="erase"
            label={words.removeLast}
            disabled={cards.length === 0}
            onClick={() => hold(hand.numbers.slice(0, -1))}
          />
        )}
      </fieldset>
    </>
  );
}
