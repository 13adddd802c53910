// A game in progress, and its text: see core/sudoku/position.hpp.
import { upTo } from "../../../ui/cell-grid.js";
import { digitOf, digitsIn, only, sideOf, symbolOf, withDigit } from "./grid.js";

export interface Game {
  /** The clues and the player's digits. */
  grid: string;
  /** The player's cells, in the order that they were filled. */
  order: number[];
  /** For each cell, as written. A mark that a digit rules out is hidden, and returns if that goes. */
  marks: number[];
}

export function gameOf(clues: string, attempt: string): Game {
  const [digits = "", filled = "", marked = ""] = attempt.split(" ");
  const cells = upTo(clues.length);
  const known = (symbol?: string) => digitOf(symbol) > 0 && digitOf(symbol) <= sideOf(clues);
  const isMine = (cell: number) => clues[cell] === "." && known(digits[cell]);
  const marks = marked.split(".");
  return {
    grid: cells.map((cell) => (isMine(cell) ? digits[cell] : clues[cell])).join(""),
    order: [...new Set([...(filled.match(/\d+/g) ?? []).map(Number), ...cells])].filter(isMine),
    marks: cells.map((cell) =>
      [...(marks[cell] ?? "")].filter(known).reduce((set, mark) => set | only(digitOf(mark)), 0),
    ),
  };
}

export function attemptOf({ grid, order, marks }: Game): string {
  const written = marks.map((set) => digitsIn(set).map(symbolOf).join("")).join(".");
  return [grid, order.join("."), written.replace(/\.+$/, "")].join(" ").trimEnd();
}

/** Digit 0 empties the cell. */
export function entered(game: Game, cell: number, digit: number): Game {
  const order = game.order.filter((other) => other !== cell);
  return {
    ...game,
    grid: withDigit(game.grid, cell, digit),
    order: digit ? [...order, cell] : order,
  };
}

export const marked = (game: Game, cell: number, set: number): Game => ({
  ...game,
  marks: game.marks.with(cell, set),
});

/** Without the digit in this cell, or any that came after it. */
export const rewound = (game: Game, cell: number): Game =>
  game.order.slice(game.order.indexOf(cell)).reduce((left, late) => entered(left, late, 0), game);
