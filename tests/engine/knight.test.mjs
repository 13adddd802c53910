import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { check, generate, solve, solveAll } from "puzzlewright";
import { root } from "../../scripts/run.mjs";
import { collect } from "./puzzles.mjs";

test("the command numbers the board by move and stars the treasures", () => {
  const args = ["dist/cli.js", "knight", "3 a1: b3 c2 c1 a2"];
  const printed = execFileSync(process.execPath, args, { cwd: root, encoding: "utf8" });
  assert.match(printed, /^5 moves, the fewest possible$/m);
  assert.match(printed, /^ +3 +\. +3\* +\.\n +2 +5\* +\. +1\*\n +1 +0,2 +\. +4\*\n +a +b +c$/m);
  assert.match(printed, /a1 c2\* a1 b3\* c1\* a2\*/);
});

test("lines and drawn grids share a file", async () => {
  const text = "Hunts\r\n8 a8: b6\r\n3 N . .\r\n2 . x .\r\n1 . . x\r\n  a b c\r\n\r\n8 a8: j9\r\n";
  const [line, grid, bad] = await collect(solveAll("knight", text));
  assert.deepEqual(line.solutions, ["a8 b6"]);
  assert.deepEqual([grid.status, grid.unreachable], ["unsolvable", ["b2"]]);
  assert.deepEqual([bad.error.line, bad.error.column], [8, 7]);
  assert.match(bad.error.message, /j9 is off the 8×8 board/);
});

test("a stopped search keeps its route and its bound", async () => {
  const puzzle = "8 a8: a2 b1 b2 b3 c4 e6 g7 h1 h4 h8 d8 f1";
  const shortest = (await solve("knight", puzzle)).moves;
  const stopped = await solve("knight", puzzle, { algorithm: "dfs", timeoutMs: 20 });
  assert.equal(stopped.status, "stopped");
  assert.ok(stopped.bound >= 12 && stopped.bound <= shortest);

  const squares = Array.from(
    { length: 676 },
    (_, i) => `${(10 + (i % 26)).toString(36)}${1 + Math.floor(i / 26)}`,
  );
  const crowd = `26 a1: ${squares.filter((_, i) => (i * i * i) % 677 < 260).join(" ")}`;
  const { status, moves, bound, optimal, solutions } = await solve("knight", crowd, {
    timeoutMs: 150,
  });
  assert.deepEqual([status, optimal, bound < moves], ["stopped", false, true]);
  assert.equal((await check("knight", crowd, solutions[0])).status, "correct");
});

test("a seed decides a new hunt, which can be finished", async () => {
  const options = { seed: 7, size: 4, difficulty: "hard" };
  const { puzzle } = await generate("knight", options);
  assert.match(puzzle, /^4 [a-d][1-4]:( [a-d][1-4]){12}$/);
  assert.equal((await generate("knight", options)).puzzle, puzzle);
  assert.notEqual((await generate("knight", { ...options, seed: 8 })).puzzle, puzzle);
  assert.equal((await solve("knight", puzzle)).status, "solved");
});
