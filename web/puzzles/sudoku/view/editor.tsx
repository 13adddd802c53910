// The grid and its keypad, for entering clues or for playing.
// biome-ignore-all lint/a11y/useSemanticElements: an ARIA grid laid over a drawing is no table
// biome-ignore-all lint/a11y/useFocusableInteractive: in a grid, cells take focus and rows do not
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the grid handles its cells' keys
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../../../ui/controls.js";
import { useRovingFocus } from "../../../ui/use-roving-focus.js";
import { cells, columnOf, Drawing, type DrawingProps, digitAt, rowOf } from "./drawing.js";
import { words } from "./wording.js";

interface Props extends DrawingProps {
  /** The grid that typing changes. */
  grid: string;
  onChange(grid: string): void;
  /** Entering clues moves the cursor on. Playing leaves it, and the clues, alone. */
  entering: boolean;
  locked?: boolean;
}

const nine = cells.slice(0, 9);

function moved(cursor: number, key: string): number | undefined {
  const offsets: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -9,
    ArrowDown: 9,
    Home: -columnOf(cursor),
    End: 8 - columnOf(cursor),
    Enter: 9 - columnOf(cursor),
  };
  const offset = offsets[key];
  return offset === undefined ? undefined : (cursor + offset + 81) % 81;
}

export function Editor({ grid, onChange, entering, locked, ...drawing }: Props) {
  const { clues, filled = "", clashes = [], shaded = [] } = drawing;
  const [cursor, setCursor] = useState(entering ? 0 : Math.max(clues.indexOf("."), 0));
  const table = useRovingFocus(cursor);

  // A grid that was cleared, rather than erased cell by cell, starts again from the top.
  const typed = useRef(grid);
  useLayoutEffect(() => {
    if (entering && grid !== typed.current && !/\d/.test(grid)) setCursor(0);
  }, [grid]);

  const pointedAt = shaded.length === 1 ? shaded[0] : undefined;
  useLayoutEffect(() => setCursor((now) => pointedAt ?? now), [pointedAt]);

  const write = (cell: number, mark: string) => {
    if (locked || grid[cell] === mark || (!entering && digitAt(clues, cell))) return;
    typed.current = grid.slice(0, cell) + mark + grid.slice(cell + 1);
    onChange(typed.current);
  };
  const type = (mark: string) => {
    write(cursor, mark);
    if (entering) setCursor(Math.min(cursor + 1, 80));
  };
  const backspace = () => {
    const cell = entering && !digitAt(grid, cursor) ? Math.max(cursor - 1, 0) : cursor;
    write(cell, ".");
    setCursor(cell);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = moved(cursor, event.key);
    if (next !== undefined) setCursor(next);
    else if (/^[1-9]$/.test(event.key)) type(event.key);
    else if (/^[0. ]$/.test(event.key)) type(".");
    else if (event.key === "Backspace") backspace();
    else if (event.key === "Delete") write(cursor, ".");
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  const cellAt = (cell: number) => (
    <div
      key={cell}
      role="gridcell"
      tabIndex={cell === cursor ? 0 : -1}
      data-keys={cell === cursor ? "" : undefined}
      aria-selected={cell === cursor}
      aria-label={words.cell(
        cell,
        digitAt(clues, cell) || digitAt(filled, cell),
        Boolean(digitAt(clues, cell)),
        clashes.includes(cell),
      )}
      onClick={() => setCursor(cell)}
    />
  );
  return (
    <>
      <div class="board sudoku-room">
        <div class="sudoku-square">
          <Drawing {...drawing} cursor={cursor} />
          <div ref={table} role="grid" aria-label={words.board} onKeyDown={onKeyDown}>
            {nine.map((row) => (
              <div key={row} role="row">
                {cells.filter((cell) => rowOf(cell) === row).map(cellAt)}
              </div>
            ))}
          </div>
        </div>
      </div>
      <fieldset
        class="keys sudoku-keys"
        disabled={locked}
        data-entering={entering}
        aria-label={words.keypad}
        onKeyDown={(event) => /^[1-9]$/.test(event.key) && onKeyDown(event)}
      >
        {nine.map((index) => (
          <button key={index} type="button" class="key" onClick={() => type(String(index + 1))}>
            {index + 1}
          </button>
        ))}
        {entering && (
          <button type="button" class="key blank" onClick={() => type(".")}>
            {words.skip}
          </button>
        )}
        <IconButton class="key" icon="erase" label={words.erase} onClick={backspace} />
      </fieldset>
    </>
  );
}
