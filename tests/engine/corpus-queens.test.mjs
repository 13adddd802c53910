import assert from "node:assert/strict";
import { test } from "node:test";
import { check, solve, solveAll } from "puzzlewright";
import { skip, tableOf } from "../corpus.mjs";
import { collect } from "./puzzles.mjs";

const answersTo = (rows, options) =>
  collect(solveAll("queens", rows.map(([puzzle]) => puzzle).join("\n"), options));

async function assertCounts(rows, column, options) {
  const answers = await answersTo(rows, { countAll: true, ...options });
  assert.deepEqual(
    answers.map(({ count, complete }) => complete && count),
    rows.map((row) => Number(row[column])),
  );
}

test("counts of empty boards", { skip }, async () => {
  const rows = tableOf("queens/counts.tsv").filter(([size]) => size <= 15);
  await assertCounts(rows, 1);
  await assertCounts(rows, 2, { distinct: "symmetry" });
});

test("counts of completions", { skip }, () => assertCounts(tableOf("queens/completions.tsv"), 1));

test("the most queens in a cube", { skip }, async () => {
  for (const [size, most] of tableOf("queens/cube.tsv").filter(([side]) => side <= 5)) {
    const { puzzle, queens, optimal, solutions } = await solve("queens", size, { rules: "cube" });
    assert.deepEqual([queens, optimal], [Number(most), true]);
    assert.equal((await check("queens", puzzle, solutions[0])).status, "correct");
  }
});

test("published grids of regions", { skip }, async () => {
  const rows = tableOf("queens/regions.tsv");
  const answers = await answersTo(rows, { countAll: true });
  assert.deepEqual(
    answers.map(({ count, solutions }) => [count, solutions[0]]),
    // The table lists the top row first.
    rows.map(([, files]) => [1, files.split(" ").reverse().join(" ")]),
  );
});
