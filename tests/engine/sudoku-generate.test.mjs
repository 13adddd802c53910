import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { generate, solve } from "puzzlewright";

const explain = (puzzle) => solve("sudoku", puzzle, { explain: true });
const made = async (options) => (await generate("sudoku", { seed: 1, ...options })).puzzle;

test("a new Sudoku has one solution, and the grade and size asked for", async () => {
  const wishes = [
    ...["easy", "medium", "hard", "expert", "extreme"].map((difficulty) => ({ difficulty })),
    ...[4, 6, 8, 12].map((size) => ({ size })),
    { size: 16, difficulty: "easy" },
  ];
  for (const wish of wishes) {
    const { size = 9, difficulty = size === 4 ? "easy" : "medium" } = wish;
    const { puzzle, count, difficulty: earned } = await explain(await made(wish));
    assert.deepEqual([puzzle.length, count, earned], [size * size, 1, difficulty]);
  }
});

test("its clues have the symmetry asked for, and no other", async () => {
  const twins = {
    rotational: (row, column) => [8 - row, 8 - column],
    mirror: (row, column) => [row, 8 - column],
    diagonal: (row, column) => [column, row],
  };
  for (const symmetry of [undefined, ...Object.keys(twins), "none"]) {
    const puzzle = await made({ symmetry });
    const blank = (row, column) => puzzle[9 * row + column] === ".";
    const places = [...puzzle].map((_, cell) => [Math.floor(cell / 9), cell % 9]);
    const held = Object.keys(twins).filter((name) =>
      places.every((place) => blank(...place) === blank(...twins[name](...place))),
    );
    assert.deepEqual(held, symmetry === "none" ? [] : [symmetry ?? "rotational"]);
  }
});

test("the seed decides the puzzle", async () => {
  assert.equal(await made(), await made());
  assert.notEqual(await made(), await made({ seed: 2 }));
});

test("a technique overrides the difficulty, and is the hardest step", async () => {
  for (const technique of ["full-house", "claiming", "xy-wing", "unique-rectangle"]) {
    const { count, hardest } = await explain(await made({ technique, difficulty: "extreme" }));
    assert.deepEqual([count, hardest], [1, technique]);
  }
});

test("what cannot be made is refused", async () => {
  await assert.rejects(made({ size: 4, difficulty: "hard" }), RangeError);
  await assert.rejects(made({ size: 5 }), { name: "TypeError", message: /4, 6, 8, 9, 12, 16/ });
});

test("every technique has an example that soon comes to it", async () => {
  const source = new URL("../../web/puzzles/sudoku/view/examples.ts", import.meta.url);
  const examples = [...readFileSync(source, "utf8").matchAll(/([\w-]+)"?:\s+"([\d.]{81})"/g)];
  // The refusal of an unknown technique lists the known ones.
  const { message } = await made({ technique: "?" }).catch((error) => error);
  const techniques = /one of (.*), not/.exec(message)[1].split(", ");
  assert.deepEqual(examples.map(([, name]) => name).sort(), techniques.sort());
  for (const [, name, puzzle] of examples) {
    const { count, steps } = await explain(puzzle);
    assert.equal(count, 1, name);
    assert.ok(
      steps.slice(0, 8).some(({ technique }) => technique === name),
      name,
    );
  }
});
