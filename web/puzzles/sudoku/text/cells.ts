// What canonical text says about a grid.

export const symbols = "123456789ABCDEFGHIJKLMNOP";

/** Digits count from 1, and 0 is a blank. */
export const symbolOf = (digit: number): string => symbols[digit - 1] ?? ".";

export const cellName = (at: number, side: number): string =>
  `r${Math.floor(at / side) + 1}c${(at % side) + 1}`;

/** Boxes are as square as can be, and wider than tall. */
export function boxOf(side: number): { rows: number; columns: number } {
  const rows = [5, 4, 3, 2].find((height) => height ** 2 <= side && side % height === 0) ?? 1;
  return { rows, columns: side / rows };
}

/** As rows, with the boxes set apart. */
export function spread(cells: string): string {
  const side = Math.sqrt(cells.length);
  const { columns } = boxOf(side);
  let rows = "";
  for (let at = 0; at < cells.length; at += columns) {
    rows += (at % side ? " " : "\n") + cells.slice(at, at + columns);
  }
  return rows.slice(1);
}
