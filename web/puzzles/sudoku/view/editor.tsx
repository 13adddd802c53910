// The grid and its keypad, for entering clues or for playing.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CellGrid } from "../../../ui/cell-grid.js";
import { IconButton } from "../../../ui/controls.js";
import { cells, columnOf, Drawing, type DrawingProps, digitAt } from "./drawing.js";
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

export function Editor({ grid, onChange, entering, locked, ...drawing }: Props) {
  const { clues, filled = "", clashes = [], shaded = [] } = drawing;
  const [cursor, setCursor] = useState(entering ? 0 : Math.max(clues.indexOf("."), 0));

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
  const onKey = (key: string) => {
    if (/^[1-9]$/.test(key)) type(key);
    else if (/^[0. ]$/.test(key)) type(".");
    else if (key === "Enter") setCursor((cursor + 9 - columnOf(cursor)) % 81);
    else if (key === "Backspace") backspace();
    else if (key === "Delete") write(cursor, ".");
    else return false;
    return true;
  };
  const describe = (cell: number) =>
    words.cell(
      cell,
      digitAt(clues, cell) || digitAt(filled, cell),
      Boolean(digitAt(clues, cell)),
      clashes.includes(cell),
    );

  return (
    <>
      <div class="board square-room">
        <div class="square">
          <Drawing {...drawing} cursor={cursor} />
          <CellGrid
            label={words.board}
            size={9}
            cursor={cursor}
            describe={describe}
            onMove={setCursor}
            onPress={setCursor}
            onKey={onKey}
          />
        </div>
      </div>
      <fieldset
        class="keys sudoku-keys"
        disabled={locked}
        data-entering={entering}
        aria-label={words.keypad}
        onKeyDown={(event) =>
          /^[1-9]$/.test(event.key) && onKey(event.key) && event.stopPropagation()
        }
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
