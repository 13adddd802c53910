import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { solve } from "puzzlewright";
import { linesOf, skip, tableOf } from "../corpus.mjs";

const root = new URL("../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, root), "utf8");
const symbolOf = (digit) => digit.toString(36).toUpperCase();
const sample = (list, size) => list.filter((_, i) => i % Math.ceil(list.length / size) === 0);

test("every rung of the ladder has words", () => {
  const folder = "web/puzzles/sudoku/text/";
  const wording = readdirSync(new URL(folder, root))
    .filter((file) => file.endsWith("-wording.ts"))
    .map((file) => read(folder + file))
    .join("\n");
  const rungs = [...read("core/sudoku/logic/ladder.cpp").matchAll(/Rung\{"([^"]+)"/g)];
  assert.ok(rungs.length > 30);
  for (const [, name] of rungs) assert.match(wording, new RegExp(`^  "?${name}"?: `, "m"));
});

async function assertExplained(puzzle) {
  const { solutions, steps, explained } = await solve("sudoku", puzzle, { explain: true });
  const isTrue = ({ cell, digit }) => solutions[0][cell] === symbolOf(digit);
  for (const { technique, place, remove, text } of steps) {
    const where = `${technique} in ${puzzle}: ${text}`;
    assert.ok(place.every(isTrue) && !remove.some(isTrue), where);
    assert.match(text, /^\S.*\.$/, where);
    // A phrase made from an empty list leaves a gap.
    assert.doesNotMatch(text, /undefined|NaN| [ ,.]/, where);
    assert.equal(/this is a guess/.test(text), technique === "trial", where);
  }
  assert.ok(explained, puzzle);
  assert.equal(steps.flatMap(({ place }) => place).length, puzzle.match(/[.0]/g).length, puzzle);
}

for (const [set, size] of Object.entries({
  euler96: 10,
  "norvig-hardest": 4,
  top95: 6,
  top1465: 2,
  hardest1106: 1,
  "17-clue": 10,
  "6x6": 10,
  "16x16": 2,
  "25x25": 1,
})) {
  test(`a sample of ${set} is explained soundly`, { skip }, async () => {
    for (const puzzle of sample(linesOf(`sudoku/${set}.txt`), size)) await assertExplained(puzzle);
  });
}

test("a sample of the rated puzzles is explained soundly", { skip }, async () => {
  const rows = tableOf("sudoku/rated.tsv").filter(([, rating]) => rating > 3 && rating < 8);
  for (const [puzzle] of sample(rows, 60)) await assertExplained(puzzle);
});
