// The core's replies to `play` and `hint`, which depend on the rules.
import type { PlayProps, SolveProps } from "../../../ui/view.js";
import type { HintReply, PlayReply, QueensAnswer } from "../text/index.js";

/** From 1, with z the layer. */
export type Cell = [x: number, y: number, z: number];

export type FlatReading = PlayReply;
export type FlatHint = HintReply;

export interface CubeReading {
  clashes: Cell[];
  attacked: Cell[];
}

export interface CubeHint {
  most: number;
  place?: Cell;
}

export type Reading = FlatReading | CubeReading;
export type Hint = FlatHint | CubeHint;
export type Solving = SolveProps<Reading, QueensAnswer>;
export type Playing = PlayProps<Reading, QueensAnswer, Hint>;
