import assert from "node:assert/strict";
import { test } from "node:test";
import { check, solveAll } from "puzzlewright";
import { skip, tableOf } from "../corpus.mjs";
import { collect } from "./puzzles.mjs";

[true, false].forEach((revisit, column) => {
  test(`routes ${revisit ? "with" : "without"} revisits`, { skip }, async () => {
    const rows = tableOf("knight/routes.tsv");
    const text = rows.map(([puzzle]) => puzzle).join("\n");
    const answers = await collect(solveAll("knight", text, { revisit }));
    assert.equal(answers.length, rows.length);
    for (const [index, { puzzle, status, moves, optimal, bound, solutions }] of answers.entries()) {
      const length = Number(rows[index][column + 1]);
      if (length < 0) {
        assert.equal(status, "unsolvable", puzzle);
        continue;
      }
      assert.deepEqual([status, moves, bound, optimal], ["solved", length, length, true], puzzle);
      assert.equal(solutions[0].split(" ").length, length + 1);
      assert.equal((await check("knight", puzzle, solutions[0])).status, "correct");
    }
  });
});
