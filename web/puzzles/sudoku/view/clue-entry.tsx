// Typing clues, with a cursor that moves on by itself.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../../../ui/controls.js";
import { Board, digitTyped, Keypad } from "./board.js";
import type { DrawingProps } from "./drawing.js";
import { blank, sideOf, withDigit } from "./grid.js";
import { words } from "./wording.js";

interface Props {
  drawing: DrawingProps;
  onChange(clues: string): void;
  locked: boolean;
  /** What goes under the keypad. */
  children?: ComponentChildren;
}

export function ClueEntry({ drawing, onChange, locked, children }: Props) {
  const { clues } = drawing;
  const side = sideOf(clues);
  const [chosen, setCursor] = useState(0);
  const cursor = Math.min(chosen, clues.length - 1);

  // A grid that was cleared, rather than erased cell by cell, starts again from the top.
  const typed = useRef(clues);
  useLayoutEffect(() => {
    if (clues !== typed.current && clues === blank(side)) setCursor(0);
  }, [clues]);

  const write = (cell: number, digit: number) => {
    typed.current = withDigit(clues, cell, digit);
    if (!locked && typed.current !== clues) onChange(typed.current);
  };
  const type = (digit: number) => {
    write(cursor, digit);
    setCursor(cursor + 1);
  };
  const backspace = () => {
    const cell = clues[cursor] === "." ? Math.max(cursor - 1, 0) : cursor;
    write(cell, 0);
    setCursor(cell);
  };
  const onKey = (key: string) => {
    const digit = digitTyped(key, side);
    if (digit !== undefined) type(digit);
    else if (key === "Enter") setCursor((cursor + side - (cursor % side)) % clues.length);
    else if (key === "Backspace") backspace();
    else if (key === "Delete") write(cursor, 0);
    else return false;
    return true;
  };

  return (
    <>
      <Board {...drawing} cursor={cursor} onMove={setCursor} onKey={onKey} />
      <div class="keys">
        <Keypad side={side} onDigit={type} onKey={onKey} disabled={locked}>
          <button type="button" class="key wide" onClick={() => type(0)}>
            {words.skip}
          </button>
          <IconButton class="key" icon="erase" label={words.erase} onClick={backspace} />
        </Keypad>
        {children}
      </div>
    </>
  );
}
