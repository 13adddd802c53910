import type { ErrorWords, SearchAnswer, Verdict } from "../../contract.js";
import { plural } from "../../phrases.js";
import { rowsOf } from "./print.js";

export interface RegionsAnswer extends SearchAnswer {
  /** Whether there is exactly one solution. Absent if the search was stopped before it knew. */
  unique?: boolean;
  /** How many regions there are, if that differs from the grid's size. */
  regions?: number;
}

const miscounted = (count: number | string, size: number | string) =>
  `A ${size}×${size} grid needs ${plural(size, "region")}, one for each queen, and this has ${count}.`;

const shared: Record<string, string> = {
  rank: "are in the same row",
  file: "are in the same column",
  region: "are in the same region",
  corner: "touch",
};

const errors: ErrorWords = {
  "regions-ragged": (row, count, width) =>
    `Row ${row} has ${plural(count, "square")}, and needs ${width} like the rest. Give every square its region's letter.`,
  "regions-oblong": (rows, columns) =>
    `This grid has ${plural(rows, "row")} and ${plural(columns, "column")}, and needs as many of each. Put each row on its own line, with no empty line between, or join them with /.`,
  "regions-too-large": (most) => `A grid of regions can be at most ${most}×${most}.`,
  "regions-too-many": (most) => `A grid can have at most ${most} regions, and this is one more.`,
  "regions-clash": (first, second, why) => `The queens on ${first} and ${second} ${shared[why]}.`,
  "regions-missing": (count) => `No queens clash so far, with ${plural(count, "queen")} to go.`,
  "regions-count": miscounted,
};

export const regionsWords = {
  errors,
  verdict({ puzzle, count, complete, unique, regions }: RegionsAnswer): Verdict {
    if (count === 0) {
      const detail =
        regions === undefined
          ? "Every way to give each row, column and region a queen puts two together."
          : miscounted(regions, rowsOf(puzzle).length);
      return { headline: "No solution", detail };
    }
    if (unique) return { headline: "Exactly one solution" };
    return { headline: complete ? plural(count, "solution") : "More than one solution" };
  },
  size: { help: "the side of the grid, from 4 to 12 (8)" },
  difficulty: {
    help: "the deductions that it takes (medium)",
    label: "Difficulty",
    values: { easy: "Easy", medium: "Medium", hard: "Hard" },
  },
};
