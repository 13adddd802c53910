import { fileName, type Square } from "../../squares.js";

/** A solution's queens, from rank 1. */
export const queensOf = (solution = ""): Square[] =>
  (solution.match(/\d+/g) ?? []).map((file, rank) => ({ file: Number(file) - 1, rank }));

/** A solution as a labelled board, which reads back as a puzzle. */
export function drawn(solution: string): string {
  const queens = queensOf(solution);
  const row = (label: string, cell: (file: number) => string) =>
    [label.padStart(String(queens.length).length), ...queens.map((_, at) => cell(at))].join(" ");
  const ranks = queens.map(({ file, rank }) =>
    row(`${rank + 1}`, (at) => (at === file ? "Q" : ".")),
  );
  return [...ranks.reverse(), row("", fileName)].join("\n");
}
