/** Both count from 0 at a1, the bottom left corner. */
export interface Square {
  file: number;
  rank: number;
}

/** After z the files go on aa, ab, as a spreadsheet's columns do. */
export const fileName = (file: number): string =>
  file < 0 ? "" : fileName(Math.floor(file / 26) - 1) + String.fromCharCode(97 + (file % 26));

export const nameOf = ({ file, rank }: Square): string => `${fileName(file)}${rank + 1}`;

/** A solution's queens, from rank 1. */
export const queensOf = (solution: string): Square[] =>
  solution.split(" ").map((file, rank) => ({ file: Number(file) - 1, rank }));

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
