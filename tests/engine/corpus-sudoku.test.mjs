import assert from "node:assert/strict";
import { test } from "node:test";
import { solve, solveAll } from "puzzlewright";
import { linesOf, skip, tableOf } from "../corpus.mjs";
import { collect } from "./puzzles.mjs";

/** Written apart from the core, checker included. */
function solves(puzzle, solution) {
  const side = Math.sqrt(puzzle.length);
  const tall = Math.floor(Math.sqrt(side));
  const seen = [...solution].flatMap((digit, cell) => {
    const [row, column] = [Math.floor(cell / side), cell % side];
    const box = `${Math.floor(row / tall)},${Math.floor(column / (side / tall))}`;
    return [`r${row}:${digit}`, `c${column}:${digit}`, `b${box}:${digit}`];
  });
  const digits = "123456789ABCDEFGHIJKLMNOP".slice(0, side);
  const keepsClues = [...puzzle].every((clue, cell) => clue === "." || clue === solution[cell]);
  const isFull = [...solution].every((digit) => digits.includes(digit));
  return isFull && keepsClues && new Set(seen).size === 3 * puzzle.length;
}

async function assertAllUnique(puzzles, options) {
  const answers = await collect(solveAll("sudoku", puzzles.join("\n"), options));
  assert.equal(answers.length, puzzles.length);
  answers.forEach(({ count, complete, solutions }, index) => {
    assert.ok(count === 1 && complete && solves(puzzles[index], solutions[0]), puzzles[index]);
  });
}

for (const set of ["euler96", "norvig-hardest", "top95", "top1465", "hardest1106", "17-clue"]) {
  test(`${set} is all unique`, { skip }, () => assertAllUnique(linesOf(`sudoku/${set}.txt`)));
}

for (const set of ["6x6", "16x16", "25x25"]) {
  test(`${set} is all unique`, { skip }, () => assertAllUnique(linesOf(`sudoku/${set}.txt`)));
}

// The benchmark runs all twenty of the largest.
for (const [set, step] of [
  ["16x16-sparse", 1],
  ["25x25-sparse", 4],
]) {
  test(`${set} is solved`, { skip }, async () => {
    for (const puzzle of linesOf(`sudoku/${set}.txt`).filter((_, i) => i % step === 0)) {
      const { solutions, complete } = await solve("sudoku", puzzle, { limit: 2 });
      assert.equal(new Set(solutions).size, complete ? 1 : 2, puzzle);
      assert.ok(solutions.every((solution) => solves(puzzle, solution)));
    }
  });
}

test("rated is all unique", { skip }, () =>
  assertAllUnique(tableOf("sudoku/rated.tsv").map(([puzzle]) => puzzle)),
);

test("the textbook method agrees on top95", { skip }, () =>
  assertAllUnique(linesOf("sudoku/top95.txt"), { algorithm: "norvig" }),
);

test("counts match", { skip }, async () => {
  for (const [puzzle, count] of linesOf("sudoku/counts.txt").map((line) => line.split(":"))) {
    for (const algorithm of ["tuned", "norvig"]) {
      const answer = await solve("sudoku", puzzle, { algorithm, limit: Infinity });
      assert.deepEqual([new Set(answer.solutions).size, answer.complete], [Number(count), true]);
      assert.ok(answer.solutions.every((solution) => solves(puzzle, solution)));
    }
  }
});

test("awkward grids", { skip }, async () => {
  for (const [puzzle, count, why] of tableOf("sudoku/awkward.tsv")) {
    const answer = await solve("sudoku", puzzle, { limit: 100 });
    assert.equal(answer.count, count === "many" ? 100 : Number(count), why);
    assert.equal(answer.conflict?.length >= 2 && answer.suspects.length > 0, count === "0", why);
    assert.ok(answer.solutions.every((solution) => solves(puzzle, solution)));
  }
});
