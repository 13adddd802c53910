// The wrong file, a reader that leaves, and a worker that dies.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { solve, solveAll } from "puzzlewright";
import { kinds } from "../../scripts/run.mjs";
import { collect, command, emptyGrid, sudoku } from "./puzzles.mjs";

function* endless(chunk) {
  for (;;) yield chunk;
}

/** The timeout only turns a hang into a failure. */
function start(program, args, chunks) {
  const child = spawn(program, args, { timeout: 60_000 });
  Readable.from(chunks).pipe(child.stdin.on("error", () => {}));
  return { child, status: once(child, "exit").then(([status]) => status) };
}

const puzzlewright = (args, chunks, nodeFlags = []) =>
  start(process.execPath, [...nodeFlags, command, ...args.split(" ")], chunks);

const outcome = ({ child, status }) =>
  Promise.all([text(child.stdout), text(child.stderr), status]);

test("a binary file gets one message, even if it never ends", async () => {
  const picture = readFileSync(new URL("../../docs/screenshot.png", import.meta.url));
  const pdf = Buffer.concat([Buffer.from("%PDF-1.4\n1 0 obj\nstream\n"), picture]);
  const files = [picture, pdf, gzipSync(picture), Buffer.alloc(2 ** 16)];
  for (const [index, kind] of kinds.entries()) {
    const [stdout, stderr, status] = await outcome(puzzlewright(kind, endless(files[index % 4])));
    assert.match(stderr, /^Line 1, column 1: This is not plain text\..*\n$/);
    assert.deepEqual([stdout, status], ["", 2]);
  }
});

test("a stray NUL costs only its own line", async () => {
  const [stdout, stderr] = await outcome(puzzlewright("palindrome", ["585\n5\0\n6\n"]));
  assert.equal(stdout, "1\n0\n");
  assert.match(stderr, /^Line 2, column 2: This is not plain text/);
});

test("the command answers up to an endless line, and says that it gave up there", async () => {
  function* input() {
    yield "585\n";
    yield* endless("1".repeat(10_000));
  }
  const [stdout, stderr, status] = await outcome(puzzlewright("palindrome", input()));
  assert.match(stderr, /^Line 2, column 1: .*100,000 bytes.*rest of the input was not read/s);
  assert.deepEqual([stdout, status], ["1\n", 2]);
});

test("in the library, a line of 200 MB is refused and costs no other", async () => {
  const input = [...Array(200).fill("1 ".repeat(500_000)), "\r", "3 3 8 8"];
  const [long, next] = await collect(solveAll("numbers", input));
  assert.deepEqual([long.error.code, next.count], ["too-long", 1]);
});

test("a closed pipe ends the command quietly", async () => {
  for (const flag of ["--limit=1", "--json", "--csv", "--generate=1000000"]) {
    const { child, status } = puzzlewright(`sudoku ${flag}`, endless(`${sudoku}\n`.repeat(100)));
    await once(child.stdout, "data");
    child.stdout.destroy();
    assert.deepEqual([await text(child.stderr), await status], ["", 0], flag);
  }
});

test("so does a closed pipe that was getting only errors", async () => {
  const args = ["-c", 'exec "$0" "$1" numbers 2>&1', process.execPath, command];
  const { child, status } = start("sh", args, endless("1 %\n".repeat(100)));
  await once(child.stdout, "data");
  child.stdout.destroy();
  assert.equal(await status, 0);
});

test("closing standard error alone loses no answer", async () => {
  const { child, status } = puzzlewright("palindrome", ["5\n%\n".repeat(1000)]);
  child.stderr.destroy();
  assert.deepEqual([await text(child.stdout), await status], ["1\n".repeat(1000), 2]);
});

const neverDone = `${sudoku}\n${emptyGrid}\n${emptyGrid}\n`;

test("a worker that dies in mid-batch rejects the batch, and the next call works", async () => {
  const started = [];
  process.on("worker", (worker) => started.push(worker));
  const answers = solveAll("sudoku", neverDone, { countAll: true, workers: 2 });
  assert.equal((await answers.next()).value.count, 1);
  await started[1].terminate();
  await assert.rejects(answers.next(), { name: "Error", message: /worker.*crashed/ });
  assert.equal((await solve("sudoku", sudoku, { workers: 2 })).count, 1);
});

test("the command then keeps the answers so far, says why, and exits with 1", async () => {
  const saboteur = `process.on("worker", (worker) => process.on("SIGHUP", () => worker.terminate()))`;
  const nodeFlags = ["--import", `data:text/javascript,${saboteur}`];
  const run = puzzlewright("sudoku --json --count-all", [neverDone], nodeFlags);
  await once(run.child.stdout, "readable");
  run.child.kill("SIGHUP");
  const [stdout, stderr, status] = await outcome(run);
  assert.match(stderr, /^puzzlewright: .*worker.*crashed.*\n$/);
  assert.deepEqual([JSON.parse(stdout).count, status], [1, 1]);
});
