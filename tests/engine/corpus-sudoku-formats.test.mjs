import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { solve, solveAll } from "puzzlewright";
import { linesOf, skip, tableOf } from "../corpus.mjs";
import { collect } from "./puzzles.mjs";

const command = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

const files = () =>
  tableOf("sudoku/formats/expected.tsv").map(([name, first, count]) => ({
    name,
    first,
    count: Number(count),
    text: linesOf(`sudoku/formats/${name}`).join("\n"),
  }));

test("files as people bring them read as expected", { skip }, async () => {
  for (const { name, first, count, text } of files()) {
    const answers = await collect(solveAll("sudoku", text));
    assert.deepEqual([answers[0].puzzle, answers.length], [first, count], name);
    assert.ok(!answers.some(({ error }) => error), name);
    if (count === 1) assert.equal((await solve("sudoku", text)).puzzle, first, name);
  }
});

test("the command reads the same puzzles from them, one file after another", { skip }, () => {
  const gridded = files().filter(({ name }) => !/\.csv$/.test(name));
  const input = gridded.map(({ text }) => text).join("\n\n");
  const { stdout } = spawnSync(process.execPath, [command, "sudoku", "--json"], { input });
  const answers = String(stdout).trim().split("\n").map(JSON.parse);
  for (const { name, first, count } of gridded) {
    assert.equal(answers.splice(0, count)[0].puzzle, first, name);
  }
  assert.deepEqual(answers, []);
});
