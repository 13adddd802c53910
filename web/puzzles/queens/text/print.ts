// Cubes and grids of regions, drawn for a terminal.
import type { SearchAnswer } from "../../contract.js";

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

export const printCube = ({ puzzle, solutions }: SearchAnswer): string =>
  solutions.map((cells) => `${cells}\n${layers(cells, Number.parseInt(puzzle, 10))}`).join("\n");

export const rowsOf = (puzzle: string) => puzzle.replace(/ .*/, "").split("/");

/** The regions' letters, with each queen's in brackets. */
function drawn(rows: string[], solution: string): string {
  const files = solution.split(" ").map(Number).reverse();
  const square = (letter: string, queen: boolean) => (queen ? `[${letter}]` : ` ${letter} `);
  return rows
    .map((row, i) => [...row].map((letter, file) => square(letter, file + 1 === files[i])))
    .map((squares) => squares.join("").trimEnd())
    .join("\n");
}

export const printRegions = ({ puzzle, solutions }: SearchAnswer): string =>
  solutions.map((files) => `${files}\n${drawn(rowsOf(puzzle), files)}`).join("\n\n");
