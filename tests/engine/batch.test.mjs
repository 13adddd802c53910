import assert from "node:assert/strict";
import { test } from "node:test";
import { solveAll } from "puzzlewright";
import { collect, emptyGrid, rowsOf, sudoku, withoutStats } from "./puzzles.mjs";

const mixed = [
  "﻿Puzzles for Monday",
  sudoku,
  "",
  "Grid 2",
  rowsOf(sudoku.replace("5", "５")),
  `${sudoku.slice(1)}😀`,
  sudoku.replace(".", "1"),
]
  .join("\n")
  .replaceAll("\n", "\r\n");

const answersTo = async (source, options) =>
  (await collect(solveAll("sudoku", source, options))).map(withoutStats);

function* inPieces(whole, size) {
  for (let start = 0; start < whole.length; start += size) yield whole.slice(start, start + size);
}

test("each puzzle gets an answer in order, and a bad line costs no other", async () => {
  const answers = await answersTo(mixed);
  assert.deepEqual(
    answers.map(({ status }) => status),
    ["solved", "solved", "invalid", "unsolvable"],
  );
  assert.deepEqual([answers[2].error.line, answers[2].error.column], [14, 81]);
  assert.deepEqual(await answersTo(""), []);
});

test("where chunks break, and how many workers there are, changes nothing", async () => {
  const expected = await answersTo(mixed);
  for (const size of [1, 2, 7, 83]) {
    assert.deepEqual(await answersTo(inPieces(mixed, size)), expected);
    assert.deepEqual(await answersTo(inPieces(Buffer.from(mixed), size), { workers: 3 }), expected);
  }
  assert.deepEqual(await answersTo(new Blob([mixed]).stream(), { workers: 2 }), expected);
});

test("lists that take many slices each arrive whole, with their own puzzle", async () => {
  const firsts = ["1", "2", "3"];
  const puzzles = firsts.map((digit) => digit + emptyGrid.slice(1)).join("\n");
  const answers = await answersTo(puzzles, { limit: 15_000, workers: 2 });
  assert.equal(answers.length, firsts.length);
  for (const [at, { solutions, kind, puzzle, status, ...rest }] of answers.entries()) {
    assert.deepEqual(rest, { count: 15_000, complete: false });
    assert.deepEqual([solutions.length, new Set(solutions).size], [15_000, 15_000]);
    assert.ok(solutions.every((solution) => solution.startsWith(firsts[at])));
  }
});

test("an endless stream is read only a little ahead, and closed when the reader leaves", async () => {
  let chunks = 0;
  let onClosed;
  const closed = new Promise((resolve) => {
    onClosed = resolve;
  });
  function* endless() {
    try {
      for (; ; chunks++) yield `${sudoku}\n`.repeat(100);
    } finally {
      onClosed();
    }
  }
  let answered = 0;
  for await (const _ of solveAll("sudoku", endless(), { workers: 2 }))
    if (++answered === 1000) break;
  await closed;
  assert.ok(chunks < 40, `${chunks} chunks were read`);
});

test("cancelling ends a batch with the puzzle in hand", async () => {
  const stopper = new AbortController();
  const onProgress = ({ count }) => count > 1 && stopper.abort();
  const options = { countAll: true, signal: stopper.signal, onProgress };
  const answers = await answersTo([sudoku, emptyGrid, sudoku].join("\n"), options);
  assert.deepEqual(
    answers.map(({ status }) => status),
    ["solved", "stopped"],
  );
});

test("cancelling ends a batch that is waiting for input", async () => {
  const stopper = new AbortController();
  const stalled = new ReadableStream({ start: (stream) => stream.enqueue(`${sudoku}\n`) });
  const answers = solveAll("sudoku", stalled, { signal: stopper.signal });
  assert.equal((await answers.next()).value.status, "solved");
  stopper.abort();
  assert.equal((await answers.next()).done, true);
});

test("a source that fails, or is no source, rejects", async () => {
  async function* failing() {
    yield `${sudoku}\n`;
    throw new Error("unplugged");
  }
  await assert.rejects(answersTo(failing()), /unplugged/);
  await assert.rejects(answersTo(24), TypeError);
});
