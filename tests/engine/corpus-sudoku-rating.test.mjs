import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "puzzlewright";
import { skip, tableOf } from "../corpus.mjs";

// To check every puzzle: RATED_STRIDE=1 node --test tests/engine/corpus-sudoku-rating.test.mjs
const stride = Number(process.env.RATED_STRIDE ?? 19);

let seed = 1;
function shuffled(items) {
  const keyed = items.map((item) => {
    seed = (seed * 48271) % 2147483647;
    return { item, key: seed };
  });
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/** The same puzzle with its digits, rows and columns in another order. */
function disguised(puzzle) {
  const lines = () => shuffled([0, 3, 6]).flatMap((top) => shuffled([top, top + 1, top + 2]));
  const [rows, columns, digits] = [lines(), lines(), shuffled([..."123456789"])];
  const cells = rows.flatMap((row) => columns.map((column) => puzzle[9 * row + column]));
  return cells.map((clue) => digits[clue - 1] ?? ".").join("");
}

/** Measured from the middle rank. Ties share the mean of theirs. */
function ranks(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return values.map((each) => sorted.indexOf(each) + sorted.lastIndexOf(each) - values.length + 1);
}

function spearman(ours, theirs) {
  const dot = (a, b) => a.reduce((sum, each, index) => sum + each * b[index], 0);
  const [x, y] = [ranks(ours), ranks(theirs)];
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}

test("ratings follow Sudoku Explainer's, with no trial up to 9.0", { skip }, async (context) => {
  const sample = tableOf("sudoku/rated.tsv").filter((_, index) => index % stride === 0);
  const ours = [];
  for (const [original, theirs] of sample) {
    const puzzle = disguised(original);
    const { steps, rating, solutions } = await solve("sudoku", puzzle, { explain: true });
    const isTrue = ({ cell, digit }) => solutions[0][cell] === String(digit);
    for (const { technique, place, remove } of steps) {
      assert.ok(place.every(isTrue) && !remove.some(isTrue), `${technique} is wrong in ${puzzle}`);
      assert.ok(technique !== "trial" || Number(theirs) > 9, `a trial in ${puzzle}`);
    }
    ours.push(rating);
  }
  const published = sample.map(([, rating]) => Number(rating));
  const correlation = spearman(ours, published);
  context.diagnostic(`rank correlation ${correlation.toFixed(4)} over ${sample.length} puzzles`);
  assert.ok(correlation >= 0.95, `the rank correlation is ${correlation}`);
});
