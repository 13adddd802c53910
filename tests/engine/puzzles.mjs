import { fileURLToPath } from "node:url";

/** The grid from Wikipedia's article on Sudoku, and the solution printed there. */
export const sudoku =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const solution =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/** Counting its solutions never ends. */
export const emptyGrid = ".".repeat(81);

export const rowsOf = (cells) => cells.match(/.{9}/g).join("\n");

export async function collect(answers) {
  const all = [];
  for await (const answer of answers) all.push(answer);
  return all;
}

export const withoutStats = ({ stats: _, ...answer }) => answer;

export const kinds = ["numbers", "sudoku", "blocks", "queens", "knight", "palindrome"];

export const command = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
