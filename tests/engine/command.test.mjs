import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { emptyGrid, rowsOf, solution, sudoku } from "./puzzles.mjs";

const command = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

function puzzlewright(args, input = "") {
  const run = spawnSync(process.execPath, [command, ...args.split(" ")], {
    input,
    encoding: "utf8",
  });
  const answers = () => run.stdout.trimEnd().split("\n").map(JSON.parse);
  return { ...run, answers };
}

test("prints for people", () => {
  const { stdout, status } = puzzlewright("numbers 3 3 8 8");
  assert.equal(stdout, "3 3 8 8\nExactly one solution\n  8/(3-8/3)\n");
  assert.equal(status, 0);
  assert.match(puzzlewright("sudoku", rowsOf(sudoku)).stdout, /\n {2}534 678 912\n/);
});

test("a negative number is puzzle text or a value, never a flag", () => {
  const [answer] = puzzlewright("numbers -12 --json -1/2 --target -6 --limit=1").answers();
  assert.equal(answer.puzzle, "-12 -1/2 = -6");
});

test("library options are flags", () => {
  const [answer] = puzzlewright("numbers 1 2 3 4 --json --limit 1 --count-all").answers();
  assert.deepEqual([answer.solutions.length, answer.count], [1, 3]);
  assert.match(puzzlewright("sudoku --help").stdout, /--algorithm tuned\|norvig/);
});

test("the exit status is 2 for invalid input, else 3 for a stopped search, else 0", () => {
  const flags = "sudoku --json --count-all --timeout-ms 200";
  const mixed = puzzlewright(flags, [emptyGrid, "12345", sudoku].join("\n"));
  assert.deepEqual(
    mixed.answers().map(({ status }) => status),
    ["stopped", "invalid", "solved"],
  );
  assert.deepEqual(mixed.answers()[2].solutions, [solution]);
  assert.equal(mixed.status, 2);
  assert.equal(puzzlewright(flags, emptyGrid).status, 3);
  assert.equal(puzzlewright("numbers 1 1 1 1").status, 0);
});

test("a mistake gets one line that names it", () => {
  for (const [args, message] of [
    ["chess", /The kinds are: numbers, sudoku/],
    ["numbers 1 --colour red", /no option --colour/],
    ["numbers 1 --limit", /--limit needs a value/],
    ["numbers 1 --timeout-ms soon", /“timeout-ms” must be a whole number/],
    ["numbers --file no-such-file", /no such file/],
    ["numbers", /no puzzle/],
    ["numbers 3 3 8 z", /^Line 1, column 7: “z”/],
  ]) {
    const { stderr, status } = puzzlewright(args);
    assert.match(stderr, message);
    assert.deepEqual([status, stderr.trimEnd().split("\n").length], [2, 1]);
  }
});

test("Ctrl+C prints what was found", async () => {
  const child = spawn(process.execPath, [command, "sudoku", "--json", "--count-all"]);
  child.stdin.write(`${sudoku}\n${emptyGrid}\n`);
  await once(child.stdout, "data");
  child.kill("SIGINT");
  const [[line], [status]] = await Promise.all([once(child.stdout, "data"), once(child, "exit")]);
  assert.deepEqual([JSON.parse(line).reason, status], ["cancelled", 3]);
});

test("a closed pipe ends it quietly", async () => {
  const child = spawn(process.execPath, [command, "sudoku"]);
  child.stdin.on("error", () => {}).end(`${sudoku}\n`.repeat(50_000));
  await once(child.stdout, "data");
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, "exit")]);
  assert.deepEqual([stderr, status], [[], 0]);
});

test("--generate prints canonical puzzles, the same for the same seed", () => {
  const { stdout } = puzzlewright("numbers --generate 3 --seed 7 --difficulty easy");
  assert.match(stdout, /^(\d+ \d+ \d+ \d+\n){3}$/);
  assert.equal(puzzlewright("numbers --generate 3 --seed 7 --difficulty easy").stdout, stdout);
});

test("on a terminal it prompts, and g100 sets the target", () => {
  const onTerminal = ["--import", "data:text/javascript,process.stdin.isTTY = true"];
  const input = "3 3 8 8\ng100\n4 5 5\n3 z\ng10 2 5\n3 7\n";
  const { stdout, status } = spawnSync(process.execPath, [...onTerminal, command, "numbers"], {
    input,
    encoding: "utf8",
  });
  assert.match(stdout, /24> 3 3 8 8\n.*100> 4 5 5 = 100\n.*2 5 = 10\n.*10> 3 7 = 10\n/s);
  assert.equal(status, 0);
});
