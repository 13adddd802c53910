import assert from "node:assert/strict";
import { test } from "node:test";
import { check, solveAll } from "puzzlewright";
import { skip, tableOf } from "../corpus.mjs";
import { collect } from "./puzzles.mjs";

const answersTo = (puzzles, options) =>
  collect(solveAll("numbers", puzzles.join("\n"), { workers: 2, ...options }));

async function assertCorrect(puzzle, solution) {
  assert.equal(
    (await check("numbers", puzzle, solution)).status,
    "correct",
    `${puzzle}: ${solution}`,
  );
}

for (const table of ["hands", "general"]) {
  for (const [distinct, column] of Object.entries({ player: 2, algebraic: 3 })) {
    test(`${table} at the ${distinct} level`, { skip }, async () => {
      const rows = tableOf(`numbers/${table}.tsv`);
      const puzzles = rows.map(([numbers, target]) => `${numbers} = ${target}`);
      const answers = await answersTo(puzzles, { distinct, countAll: true });
      assert.deepEqual(
        answers.map(({ count, complete }, row) => [puzzles[row], count, complete]),
        rows.map((cells, row) => [puzzles[row], Number(cells[column]), true]),
      );
      for (const { puzzle, solutions } of answers) {
        await Promise.all(solutions.map((solution) => assertCorrect(puzzle, solution)));
      }
    });
  }
}
