import assert from "node:assert/strict";
import { test } from "node:test";
import { check, generate, solve, solveAll } from "puzzlewright";
import { collect } from "./puzzles.mjs";

/** The classic Klotski layout, and Michael Fogleman's hardest board without walls. */
const klotski = "HAAI/HAAI/JBBK/JNOK/P..Q";
const hardest = "GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo";

/** A route is soon found, but proving one shortest takes far more than 64 MiB. */
const crowd = "BAACDE/FAAGHH/IIJGKL/MNJOOL/MPQQRS/TU..V.";

test("a route comes with its length, its proof and its work", async () => {
  const { moves, optimal, complete, solutions, stats } = await solve("blocks", hardest, {
    limit: 5,
  });
  assert.deepEqual(
    [moves, optimal, complete, solutions[0].split(" ").length],
    [51, true, false, 51],
  );
  assert.ok(stats.generated >= stats.kept && stats.kept > stats.frontier && stats.frontier > 0);
  assert.deepEqual(await check("blocks", hardest, solutions[0]), { status: "correct" });
});

test("the metric is an option, and is written into the puzzle", async () => {
  const { puzzle, moves } = await solve("blocks", klotski, { metric: "steps" });
  assert.deepEqual([puzzle, moves], [`${klotski} metric=steps`, 116]);
});

test("a depth-first route is never called shortest", async () => {
  const { moves, optimal } = await solve("blocks", "AA../....", { algorithm: "dfs" });
  assert.deepEqual([moves, optimal], [1, false]);
});

test("an answer says what was assumed, until an option settles it", async () => {
  assert.deepEqual((await solve("blocks", "3 1 2 h")).assumed, { size: "6x6" });
  const { puzzle, assumed } = await solve("blocks", "3 1 2 h", { size: "3x4" });
  assert.deepEqual([puzzle, assumed], ["..../..../AA..", undefined]);
});

test("a list with a spoilt cell or a missing column is refused whole, at that place", async () => {
  const errorsIn = async (text) =>
    (await collect(solveAll("blocks", text))).map(({ error }) => [error?.code, error?.line]);
  const header = "car,orientation,col,row,length";
  for (const cell of ["n/a", "#N/A", "not yet known", ""]) {
    const list = `${header}\nB,V,4,2,3\nA,H,${cell},1,2\nX,H,1,3,2`;
    assert.deepEqual(await errorsIn(list), [["list-line", 3]], cell);
  }
  const short = "car,orientation,col,row\nB,V,4,2\nA,H,1,1\nX,H,1,3";
  assert.deepEqual(await errorsIn(short), [["list-line", 2]]);
});

test("an illegal move is named, placed and explained", async () => {
  assert.deepEqual((await check("blocks", klotski, "N:D\nA:D")).fault, {
    code: "blocked",
    message: "Move 2, A:D: A is blocked by B.",
    line: 2,
    column: 1,
  });
});

test("at the memory limit a large board keeps its best route", async () => {
  const answer = await solve("blocks", crowd, { memoryMib: 64, prove: true });
  assert.deepEqual([answer.status, answer.reason, answer.optimal], ["stopped", "memory", false]);
  assert.equal((await check("blocks", crowd, answer.solutions[0])).status, "correct");
});

test("a hard level is hard", async () => {
  const { puzzle } = await generate("blocks", { difficulty: "hard", walls: true, seed: 1 });
  const { moves } = await solve("blocks", puzzle, { algorithm: "bfs" });
  assert.ok(moves >= 24 && moves <= 28 && puzzle.includes("x"), puzzle);
});
