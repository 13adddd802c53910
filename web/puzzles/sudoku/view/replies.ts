// What the core replies to each question: see core/sudoku/play.hpp, hint.hpp and diagnosis/.
import type { PlayProps, SolveProps } from "../../../ui/view.js";
import type { SudokuAnswer } from "../text/index.js";

export interface Reading {
  clashes: number[];
  candidates: number[];
}

export interface Hint {
  hint?: { reason: string; cell: number; digit: number; unit?: number };
}

export interface Change {
  cell: number;
  digit: number;
}

export interface Diagnosis {
  repairs?: Change[];
  count?: number;
  capped?: boolean;
  possible?: number[];
  settle?: Change & { left?: number };
  redundant?: number[];
}

export interface Review {
  solvable: boolean;
  firstMistake?: number;
  wrong: number[];
  solution?: string;
}

export type Solving = SolveProps<Reading, SudokuAnswer, Diagnosis>;
export type Playing = PlayProps<Reading, SudokuAnswer, Hint>;
