// Canonical text, taken apart to be drawn and put together again after an edit.
import { squareOf } from "../../squares.js";

export interface Hunt {
  size: number;
  start: string;
  treasures: string[];
  revisit: boolean;
}

export const squaresIn = (text: string): string[] => text.match(/\b[a-z]\d+/g) ?? [];

export function huntOf(puzzle: string): Hunt {
  const [start = "a1", ...treasures] = squaresIn(puzzle);
  const size = Number.parseInt(puzzle, 10);
  return { size, start, treasures, revisit: !puzzle.includes("revisit=false") };
}

export const puzzleOf = ({ size, start, treasures, revisit }: Hunt): string =>
  [size, `${start}:`, ...treasures, ...(revisit ? [] : ["revisit=false"])].join(" ");

/** Treasures that fall off a smaller board are lost, and the knight is brought back to a1. */
export function resized(hunt: Hunt, size: number): Hunt {
  const fits = (name: string) => Math.max(...Object.values(squareOf(name))) < size;
  const start = fits(hunt.start) ? hunt.start : "a1";
  return { ...hunt, size, start, treasures: hunt.treasures.filter(fits) };
}
