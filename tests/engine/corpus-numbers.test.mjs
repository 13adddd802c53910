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

const tilesIn = (expression) => expression.match(/\d+/g).length;

test("Countdown games: the distance, and the fewest tiles first", { skip }, async () => {
  const rows = tableOf("numbers/countdown.tsv");
  const answers = await answersTo(
    rows.map(([tiles, target]) => `${tiles} = ${target}`),
    { rules: "countdown", limit: 1 },
  );
  for (const [row, { puzzle, status, distance, solutions, closest }] of answers.entries()) {
    const [, target, missedBy, fewest] = rows[row].map(Number);
    const best = solutions[0] ?? closest;
    assert.deepEqual(
      [status, distance, tilesIn(best)],
      [missedBy ? "unsolvable" : "solved", missedBy, fewest],
      puzzle,
    );
    const made = await Promise.all(
      [target - distance, target + distance].map((value) =>
        check("numbers", puzzle.replace(/= \d+/, `= ${value}`), best),
      ),
    );
    assert.ok(
      made.some((judged) => judged.status === "correct"),
      puzzle,
    );
  }
});

test("a sample of the Countdown census", { skip }, async () => {
  const sample = tableOf("numbers/countdown-census.tsv").filter((_, row) => row % 3000 === 900);
  for (const [tiles, solvable] of sample) {
    const games = Array.from({ length: 899 }, (_, offset) => `${tiles} = ${101 + offset}`);
    const answers = await answersTo(games, { rules: "countdown", limit: 1 });
    assert.equal(
      answers.filter(({ status }) => status === "solved").length,
      Number(solvable),
      tiles,
    );
  }
});
