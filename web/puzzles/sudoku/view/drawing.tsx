export const cells = Array.from({ length: 81 }, (_, cell) => cell);
export const rowOf = (cell: number) => Math.floor(cell / 9);
export const columnOf = (cell: number) => cell % 9;
const boxOf = (cell: number) => Math.floor(cell / 27) * 3 + Math.floor(columnOf(cell) / 3);

/** Rows are 0 to 8, columns 9 to 17 and boxes 18 to 26, as in the core. */
export const cellsOfUnit = (unit: number) =>
  cells.filter((cell) => [rowOf(cell), 9 + columnOf(cell), 18 + boxOf(cell)].includes(unit));

export const digitAt = (grid: string, cell: number) => grid[cell]?.replace(".", "") ?? "";

export interface DrawingProps {
  clues: string;
  /** A solution, or the player's digits. */
  filled?: string;
  /** The filling is only one of several. */
  faint?: boolean;
  clashes?: number[];
  shaded?: number[];
  cursor?: number;
}

const pitch = 40;
const side = 9 * pitch;
const lines = (at: number[]) =>
  at.map((i) => `M${i * pitch} 0v${side}M0 ${i * pitch}h${side}`).join("");
const left = (cell: number) => columnOf(cell) * pitch;
const top = (cell: number) => rowOf(cell) * pitch;
const squares = (at: number[]) =>
  at.map((cell) => `M${left(cell)} ${top(cell)}h${pitch}v${pitch}h-${pitch}z`).join("");

export function Drawing({
  clues,
  filled = "",
  faint,
  clashes = [],
  shaded = [],
  cursor,
}: DrawingProps) {
  const given = cells.filter((cell) => digitAt(clues, cell));
  const added = cells.filter((cell) => digitAt(filled, cell) && !digitAt(clues, cell));
  const digits = (at: number[], grid: string) =>
    at.map((cell) => (
      <text
        key={cell}
        class={clashes.includes(cell) ? "clash" : undefined}
        x={left(cell) + pitch / 2}
        y={top(cell) + pitch / 2 + 8}
      >
        {grid[cell]}
      </text>
    ));
  return (
    <svg class="sudoku" viewBox={`-2 -2 ${side + 4} ${side + 4}`} aria-hidden="true">
      <rect class="ground" width={side} height={side} rx={3} />
      <path class="given" d={squares(given)} />
      <path class="shaded" d={squares(shaded)} />
      <path class="thin" d={lines([1, 2, 4, 5, 7, 8])} />
      <path class="thick" d={lines([3, 6])} />
      <rect class="thick" width={side} height={side} rx={3} />
      {clashes.map((cell) => (
        <circle
          key={cell}
          class="ring"
          cx={left(cell) + pitch / 2}
          cy={top(cell) + pitch / 2}
          r={15}
        />
      ))}
      <g class="clues">{digits(given, clues)}</g>
      {added.length > 0 && <g class={faint ? "added faint" : "added"}>{digits(added, filled)}</g>}
      {cursor !== undefined && (
        <rect
          class="cursor"
          x={left(cursor) + 1}
          y={top(cursor) + 1}
          width={pitch - 2}
          height={pitch - 2}
          rx={4}
        />
      )}
    </svg>
  );
}
