import assert from "node:assert/strict";
import { test } from "node:test";
import { solve, solveAll } from "puzzlewright";
import { linesOf, skip, tableOf } from "../corpus.mjs";
import { collect } from "./puzzles.mjs";

/** Written apart from the core, checker included. */
function solves(puzzle, solution) {
  const seen = [...solution].flatMap((digit, cell) => {
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const box = `${Math.floor(row / 3)}${Math.floor(column / 3)}`;
    return [`r${row}${digit}`, `c${column}${digit}`, `b${box}${digit}`];
  });
  const keepsClues = [...puzzle].every((clue, cell) => clue === "." || clue === solution[cell]);
  return /^[1-9]{81}$/.test(solution) && keepsClues && new Set(seen).size === 243;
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
    assert.ok(answer.solutions.every((solution) => solves(puzzle, solution)));
  }
});
