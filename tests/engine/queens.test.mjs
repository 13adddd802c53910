import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { check, generate, solve, solveAll } from "puzzlewright";
import { root } from "../../scripts/run.mjs";

const command = (...words) =>
  execFileSync(process.execPath, ["dist/cli.js", "queens", ...words], { cwd: root }).toString();

test("the largest board has its solutions at once, and they pass the checker", async () => {
  const { solutions } = await solve("queens", "100000 a1 c2", { limit: 2, timeoutMs: 5000 });
  assert.equal(new Set(solutions).size, 2);
  assert.deepEqual(await check("queens", "100000 a1 c2", solutions[1]), { status: "correct" });
});

test("workers change neither the count nor the list", async () => {
  for (const puzzle of ["10", "11 c1", "3", "8 a1 b2"]) {
    const options = { countAll: true, limit: 3, distinct: "symmetry" };
    const { stats: _one, ...alone } = await solve("queens", puzzle, options);
    const { stats: _two, ...shared } = await solve("queens", puzzle, { ...options, workers: 2 });
    assert.deepEqual(shared, alone);
  }
});

test("every method can be stopped on any board, and counts what it listed", async () => {
  for (const algorithm of ["tuned", "backtrack", "permutations"]) {
    for (const puzzle of ["20", "100000"]) {
      const options = { algorithm, countAll: true, timeoutMs: 20, memoryMib: 32 };
      const { reason, count, solutions } = await solve("queens", puzzle, options);
      assert.deepEqual([reason, count >= solutions.length], ["time", true]);
    }
  }
});

test("placed queens that attack each other are named", async () => {
  const { status, clashes } = await solve("queens", "8 a1 c2 h8");
  const corners = [0, 7].map((at) => ({ file: at, rank: at }));
  assert.deepEqual([status, clashes], ["unsolvable", corners]);
  assert.match((await check("queens", "8 a1", "h8")).fault.message, /a1 and h8 .* diagonal/);
});

test("a generated board has one completion, and fewer queens the harder it is", async () => {
  for (const size of [4, 6, 8, 12]) {
    const queens = [];
    for (const difficulty of ["easy", "medium", "hard"]) {
      const { puzzle } = await generate("queens", { rules: "classic", size, difficulty, seed: 6 });
      assert.equal((await solve("queens", puzzle, { algorithm: "backtrack", limit: 2 })).count, 1);
      queens.push(puzzle.split(" ").length - 1);
    }
    assert.ok(size > queens[0] && queens[0] > queens[1] && queens[1] > queens[2], `${queens}`);
  }
  assert.match((await generate("queens", { seed: 6 })).puzzle, / rules=regions$/);
});

test("the command says what it counted, and draws a board that reads back", async () => {
  const printed = command("8", "--count-all", "--distinct", "symmetry");
  assert.match(printed, /12 solutions, up to symmetry/);
  const [, files, board] = /^ *(\d(?: \d){7})\n\n(.* h)$/ms.exec(printed);
  assert.deepEqual((await solve("queens", board, { limit: 2 })).solutions, [files]);
});

test("a shared count reports one rising progress, and can be stopped", async () => {
  const stopper = new AbortController();
  const seen = [];
  const onProgress = (progress) =>
    seen.push(progress) > 30 && progress.count > 0 && stopper.abort();
  const options = { countAll: true, workers: 2, signal: stopper.signal, onProgress };
  const answer = await solve("queens", "18", options);
  assert.deepEqual([answer.reason, answer.complete], ["cancelled", false]);
  assert.ok(answer.count >= seen.at(-1).count && answer.count < 666_090_624);
  const fractions = seen.map(({ fraction }) => fraction).filter(Number.isFinite);
  assert.deepEqual(
    fractions,
    fractions.toSorted((a, b) => a - b),
  );
  assert.ok(fractions.at(-1) > 0 && fractions.at(-1) < 1);
});

test("a batch of shared counts comes back in order, with a bad line in its place", async () => {
  const counts = [];
  const options = { countAll: true, workers: 3 };
  for await (const { count } of solveAll("queens", "10\n8 j1\n3\n4 rules=cube\n9 a1", options)) {
    counts.push(count);
  }
  assert.deepEqual(counts, [724, undefined, 0, 1, 28]);
});
