// Random grids of every size, dressed as people bring them, through the reader and the parser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { solve, solveAll } from "puzzlewright";
import { collect } from "./puzzles.mjs";

let seed = 7;
function below(bound) {
  seed = (seed * 48271) % 2147483647;
  return seed % bound;
}
const oneOf = (items) => items[below(items.length)];
const upTo = (count) => [...Array(count).keys()];
const symbols = ".123456789ABCDEFGHIJKLMNOP";
const boxRows = { 4: 2, 6: 2, 8: 2, 9: 3, 12: 3, 16: 4, 25: 5 };

/** Rows of numbers, 0 for a blank: part of a full grid, now and then with a row left empty. */
function randomGrid(side) {
  const [tall, wide] = [boxRows[side], side / boxRows[side]];
  const left = upTo(side).map((index) => index + 1);
  const digits = upTo(side).map(() => left.splice(below(left.length), 1)[0]);
  const empty = below(2 * side);
  return upTo(side).map((row) =>
    upTo(side).map((column) =>
      row === empty || (column !== row && below(5) < 3)
        ? 0
        : digits[((row % tall) * wide + Math.floor(row / tall) + column) % side],
    ),
  );
}

const canonical = (grid) =>
  grid
    .flat()
    .map((digit) => symbols[digit])
    .join("");
const asSymbols = (grid, blank) =>
  grid.map((row) => row.map((digit) => (digit ? symbols[digit] : blank)));
const asNumbers = (grid, blank) => grid.map((row) => row.map((digit) => digit || blank));
const lines = (rows, between) => rows.map((row) => row.join(between)).join("\n");
const mark = () => oneOf([".", "0", "_", "-", "*", "?", "x", "·", "□"]);

function boxed(rows, bar, stroke) {
  const [tall, wide] = [boxRows[rows.length], rows.length / boxRows[rows.length]];
  const written = rows.map((row) =>
    row
      .map((cell, at) => (at % wide ? cell : `${bar} ${cell}`))
      .concat(bar)
      .join(" "),
  );
  const rule = stroke.repeat(written[0].length);
  return [...written.flatMap((row, at) => (at % tall ? row : [rule, row])), rule].join("\n");
}

const styles = {
  line: (grid) => lines(asSymbols(grid, oneOf([".", "0"])), "").replaceAll("\n", ""),
  slashes: (grid) => lines(asSymbols(grid, "."), "").replaceAll("\n", "/"),
  packed: (grid) => lines(asSymbols(grid, mark()), ""),
  spaced: (grid) => lines(asNumbers(grid, mark()), oneOf([" ", ",", ";", "\t", ", ", " | "])),
  lower: (grid) => lines(asSymbols(grid, "."), " ").toLowerCase(),
  ascii: (grid) => boxed(asSymbols(grid, "."), "|", "-"),
  drawn: (grid) => boxed(asSymbols(grid, "·"), "│", "─"),
  sheet: (grid) => lines(asNumbers(grid, ""), oneOf(["\t", ",", ";"])),
  quoted: (grid) =>
    lines(
      asNumbers(grid, "").map((row) => row.map((cell) => `"${cell}"`)),
      ",",
    ),
  json: (grid) => JSON.stringify(asNumbers(grid, oneOf([0, null, -1, "."]))),
  pretty: (grid) => JSON.stringify({ name: "Daily", grid: asNumbers(grid, 0) }, null, 2),
  python: (grid) =>
    `board = [\n${asNumbers(grid, "None")
      .map((row) => `  [${row.join(", ")}],`)
      .join("\n")}\n]`,
  markdown(grid) {
    const rows = [grid.map(() => " "), grid.map(() => "---"), ...asNumbers(grid, " ")];
    return rows.map((row) => `| ${row.join(" | ")} |`).join("\n");
  },
  fenced: (grid) => `\`\`\`\n${lines(asSymbols(grid, "."), " ")}\n\`\`\``,
  wide: (grid) =>
    lines(asSymbols(grid, "0"), "").replace(/\w/g, (c) =>
      String.fromCharCode(c.charCodeAt(0) + 0xfee0),
    ),
};

const titles = [
  "",
  "",
  "Daily Sudoku\n",
  "Puzzle 12, 25/12/2026\n\n",
  "2026-12-25\n",
  "# hard\n",
  "Printed 25/12/2026 09:30\n",
  "printed 25 dec 2026\n",
  "SUDOKU No. 4,512 (Hard)\n",
  "Sudoku 9x9\n",
  "数独 第12题\n",
  "Friday 25 December 2026 - Fiendish\n",
  "GRID 01\n",
  "Level 3\n",
  "12/25/2026\n",
];
const saved = (text) =>
  oneOf(["", "\uFEFF"]) +
  (oneOf(titles) + text + oneOf(["", "\n"])).replaceAll("\n", oneOf(["\n", "\r\n", "\r"]));

const unsolved = { timeoutMs: 0 };
const read = async (text) =>
  (await collect(solveAll("sudoku", text, unsolved))).map(
    ({ puzzle, error }) => puzzle ?? `${error.line}: ${error.message}`,
  );

for (const [name, style] of Object.entries(styles)) {
  test(`a grid of any size reads back: ${name}`, async () => {
    for (const side of [4, 6, 8, 9, 9, 9, 9, 12, 16, 25].flatMap((each) => [each, each])) {
      const grid = randomGrid(side);
      const text = saved(style(grid));
      assert.deepEqual(await read(text), [canonical(grid)], JSON.stringify(text));
    }
  });
}

test("a row that has lost a cell is named, and costs no other grid", async () => {
  for (const between of ["", " ", ","]) {
    for (const side of [6, 9, 9, 9, 16]) {
      const [grid, other] = [randomGrid(side), randomGrid(side)];
      const rows = asSymbols(grid, ".");
      const short = below(side);
      rows[short].pop();
      const text = `${lines(rows, between)}\n\n${lines(asSymbols(other, "."), between)}`;
      const [error, ...rest] = await read(text);
      assert.match(
        error,
        new RegExp(`^${short + 1}: Row ${short + 1} has ${side - 1} cells`),
        text,
      );
      assert.deepEqual(rest, [canonical(other)]);
    }
  }
});

test("whole lines of every size share a file, with names and solutions beside them", async () => {
  const grids = [4, 6, 9, 9, 16, 4, 25].map((side) => canonical(randomGrid(side)));
  assert.deepEqual(await read(grids.join("\n")), grids);
  const [solution] = (await solve("sudoku", grids[2])).solutions;
  const table = `id,puzzle,solution,rating\n17,${grids[2]},${solution},2.5\n18,${grids[3]},,7`;
  assert.deepEqual(await read(table), grids.slice(2, 4));
});

test("a large grid may be written in letters alone, or in hexadecimal", async () => {
  const grid = randomGrid(16);
  const written = (alphabet) =>
    lines(
      grid.map((row) => row.map((digit) => alphabet[digit])),
      "",
    );
  assert.deepEqual(await read(written(".ABCDEFGHIJKLMNOP")), [canonical(grid)]);
  assert.deepEqual(await read(written(".123456789ABCDEF0")), [canonical(grid)]);
});

test("grids in lists that are never closed are still told apart", async () => {
  const grids = [randomGrid(9), randomGrid(9)];
  const text = grids.map((grid) => `[${lines(asNumbers(grid, 0), ",")}`).join("\n");
  assert.deepEqual(await read(text), grids.map(canonical));
});
