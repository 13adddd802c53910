// What the core replies to each question: see core/sudoku/play.hpp, logic/ and diagnosis/.
import type { PlayProps, SolveProps } from "../../../ui/view.js";
import type { SudokuAnswer } from "../text/index.js";
import type { Candidate, Step } from "../text/step.js";

export interface Reading {
  clashes: number[];
  candidates: number[];
}

export interface Hint {
  mistake?: Candidate;
  missing?: number;
  step?: Step;
  sheet?: number[];
}

export interface Explanation extends SudokuAnswer {
  sheets?: number[][];
}

export interface Diagnosis {
  repairs?: Candidate[];
  count?: number;
  capped?: boolean;
  possible?: number[];
  settle?: Candidate & { left?: number };
  redundant?: number[];
}

export interface Review {
  solvable: boolean;
  firstMistake?: number;
  wrong: number[];
  solution?: string;
}

/** A grid with one solution is explained, and any other is diagnosed. */
export type Study = Diagnosis & Partial<Explanation>;

export type Solving = SolveProps<Reading, SudokuAnswer, Study>;
export type Playing = PlayProps<Reading, SudokuAnswer, Hint>;
