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

const terminalWidth = 80;
const between = "   ";

/** The layers side by side from z = 1, each with x to the right and y upwards. */
function layers(solution: string, size: number): string {
  const queens = new Set(solution.split(" "));
  const upTo = Array.from({ length: size }, (_, i) => i + 1);
  const width = Math.max(2 * size - 1, `z = ${size}`.length);
  const abreast = Math.floor((terminalWidth + between.length) / (width + between.length));
  const lines: string[] = [];
  for (let first = 0; first < size; first += abreast) {
    const across = (part: (z: number) => string) =>
      upTo
        .slice(first, first + abreast)
        .map((z) => part(z).padEnd(width))
        .join(between)
        .trimEnd();
    lines.push("");
    lines.push(across((z) => `z = ${z}`));
    for (let y = size; y > 0; y--) {
      lines.push(
        across((z) => upTo.map((x) => (queens.has(`${x},${y},${z}`) ? "Q" : ".")).join(" ")),
      );
    }
  }
  return lines.join("\n");
}

export const cubeWords = {
  errors,
  verdict: ({ queens = 0, optimal, bound = 0 }: CubeAnswer): Verdict =>
    optimal
      ? { headline: `${plural(queens, "queen")}, the most possible` }
      : {
          headline: `${plural(queens, "queen")}, the most found`,
          detail: `There may be a way to fit more, though never more than ${grouped(bound)}.`,
        },
  print: ({ puzzle, solutions }: CubeAnswer): string =>
    solutions.map((cells) => `${cells}\n${layers(cells, Number.parseInt(puzzle, 10))}`).join("\n"),
};
