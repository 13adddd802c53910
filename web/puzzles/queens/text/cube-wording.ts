import type { ErrorWords, SearchAnswer, Verdict } from "../../contract.js";
import { grouped, plural } from "../../phrases.js";

export interface CubeAnswer extends SearchAnswer {
  /** How many the solution has. */
  queens?: number;
  /** Whether that is proved to be the most. */
  optimal?: boolean;
  /** No solution has more. */
  bound?: number;
}

const errors: ErrorWords = {
  "cube-unreadable": () => "Write each cell as x,y,z, as in 1,3,2.",
  "cube-outside": (typed, size) =>
    `${typed} is outside the cube. Each number is from 1 to ${size}.`,
  "cube-repeated": (cell) => `There is a queen on ${cell} already.`,
  "cube-too-many": (most) => `No cube here can hold more than ${plural(most, "queen")}.`,
  "cube-attack": (first, second) => `The queens on ${first} and ${second} attack each other.`,
  "cube-room": () => "No queen attacks another, but there is room for one more.",
};

export const cubeWords = {
  errors,
  verdict: ({ queens = 0, optimal, bound = 0 }: CubeAnswer): Verdict =>
    optimal
      ? { headline: `${plural(queens, "queen")}, the most possible` }
      : {
          headline: `${plural(queens, "queen")}, the most found`,
          detail: `There may be a way to fit more, though never more than ${grouped(bound)}.`,
        },
};
