import assert from "node:assert/strict";
import { test } from "node:test";
import { check, solveAll } from "puzzlewright";
import { linesOf, skip, tableOf } from "../corpus.mjs";
import { collect } from "./puzzles.mjs";

/** `lengths` has one for each puzzle in the text, with -1 for no solution. */
async function assertShortest(text, lengths, options) {
  const answers = await collect(solveAll("blocks", text, options));
  assert.equal(answers.length, lengths.length);
  for (const [index, { puzzle, status, moves, optimal, solutions }] of answers.entries()) {
    const length = Number(lengths[index]);
    const expected = length < 0 ? ["unsolvable", undefined, undefined] : ["solved", length, true];
    assert.deepEqual([status, moves, optimal], expected, puzzle);
    if (length >= 0) assert.equal((await check("blocks", puzzle, solutions[0])).status, "correct");
  }
}

const assertColumn = (rows, column, options) =>
  assertShortest(
    rows.map(([board]) => board).join("\n"),
    rows.map((row) => row[column]),
    options,
  );

const tables = { "rush-hour": ["moves", "steps"], klotski: ["moves", "slides", "steps"] };
for (const [table, metrics] of Object.entries(tables)) {
  metrics.forEach((metric, index) => {
    test(`${table} in ${metric}`, { skip }, async () => {
      const rows = tableOf(`blocks/${table}.tsv`);
      await assertColumn(rows, index + 1, { metric });
      const sample = rows.filter((_, row) => row % 50 === 0);
      for (const algorithm of ["bfs", "astar"]) {
        await assertColumn(sample, index + 1, { metric, algorithm });
      }
    });
  });
}

test("the larger boards, but for the two that the benchmark times", { skip }, () => {
  const rows = tableOf("blocks/rush-hour-large.tsv").filter(([name]) => !/uva[67]/.test(name));
  return assertColumn(
    rows.map((row) => row.slice(1)),
    1,
  );
});

test("files as people bring them", { skip }, async () => {
  for (const [file, , moves, steps] of tableOf("blocks/formats/expected.tsv")) {
    const text = linesOf(`blocks/formats/${file}`).join("\n");
    if (moves === "error") {
      const [{ error }] = await collect(solveAll("blocks", text));
      assert.deepEqual([error.code, error.column], ["code-overhang", 4]);
      continue;
    }
    await assertShortest(text, moves.split(","));
    if (steps !== "-") await assertShortest(text, steps.split(","), { metric: "steps" });
  }
});
