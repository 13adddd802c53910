import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "puzzlewright";
import { button, launch, phone, says, serveSite } from "./harness.mjs";

const site = await serveSite();
const open = await launch();
const at = (puzzle, more = {}) =>
  `${site.url}#${new URLSearchParams({ v: 1, kind: "numbers", puzzle, ...more })}`;

/** Taps cards and signs, waiting after each merge for the table to shrink. */
async function merge(page, first, sign, second) {
  const cards = page.locator(".hand button");
  const before = await cards.count();
  await button(page, first).first().tap();
  await button(page, sign).tap();
  await button(page, second).last().tap();
  await cards.nth(before - 1).waitFor({ state: "detached" });
}

test("a solution opens into its working", async (t) => {
  const page = await open(t, at("1 2 3 4"));
  await page.locator(".solutions button", { hasText: /^[^+]*$/ }).click();
  await page.locator(".table .expression", { hasText: /^[^+]*×[^+]*$/ }).waitFor();
  await page
    .locator(".working li")
    .nth(2)
    .getByText(/× \d+ = 24$/)
    .waitFor();
});

test("with no solution, the nearest targets and the map are a tap away", async (t) => {
  const page = await open(t, at("1 2 3 4 = 29"));
  await button(page, "Make 28").waitFor();
  await button(page, "Make 30").click();
  await says(page, /^Exactly one|^\d+ solutions/);
  await page.getByText("Which targets").click();
  await button(page, "29, cannot be made").waitFor();
  await button(page, "24, can be made").click();
  await says(page, "3 solutions");
});

test("the rules are chosen from a menu, and Countdown shows its nearest miss", async (t) => {
  const page = await open(t, at("3 3 8 8"));
  await page.getByText("Options").click();
  await page.getByRole("combobox", { name: "Rules" }).selectOption("whole");
  await says(page, "No solution");
  await page.locator("textarea").fill("1 2 3 4 5 6 = 284 rules=countdown");
  await says(page, "The nearest is 1 away");
  assert.equal(await page.getByRole("combobox", { name: "Rules" }).inputValue(), "countdown");
});

test("a comma between digits is shown as it was read", async (t) => {
  const page = await open(t, at("1,5 4 4"));
  await page.getByText("Read as 4 numbers: 1 5 4 4").waitFor();
});

test("a long list is drawn a window at a time, down to its last row", async (t) => {
  const page = await open(t, at("1 2 3 4 5 6"));
  await button(page, "Find them all").click();
  await says(page, "692 solutions");
  assert.ok((await page.locator(".solutions button").count()) <= 40);
  await page.locator(".solutions").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await page.locator('[aria-posinset="692"] button').click();
  await page.locator('[aria-posinset="692"] .working li').nth(4).waitFor();
});

test("cards are merged by tapping, and different solutions are counted", async (t) => {
  const page = await open(t, at("1 2 3 4", { mode: "play" }), phone);
  await says(page, "Make 24");
  await merge(page, "1", "Subtract", "4");
  await button(page, "Hint").tap();
  await says(page, "No way on from here");
  await button(page, "Undo").tap();
  await button(page, "1").waitFor();
  await merge(page, "1", "Add", "3");
  await merge(page, "2", "Add", "4");
  await merge(page, "6", "Multiply", "4");
  await says(page, "Solved!");
  await page.getByText("found 1 of 3").waitFor();

  for (const typed of ["(4+2) x (3+1)", "1×2×3×4 = 24"]) {
    await button(page, "Find another").tap();
    await page.getByPlaceholder("type your answer").fill(typed);
    await button(page, "Check").tap();
    await says(page, "Solved!");
  }
  await page.getByText("found 2 of 3").waitFor();
});

test("a step against the rules is refused, and hints come in three grades", async (t) => {
  const page = await open(t, at("1 2 3 4 rules=whole", { mode: "play" }));
  for (const name of ["1", "Divide", "2"]) await button(page, name).click();
  await says(page, "1 ÷ 2 = 1/2, and these rules allow no fractions");
  for (const grade of ["Aim for", "Start with", "Here is a way"]) {
    await button(page, "Hint").click();
    await says(page, grade);
  }
});

test("New deals a solvable hand under the same rules", async (t) => {
  const page = await open(t, at("2 5 = 10 rules=whole", { mode: "play" }));
  await says(page, "Make 10");
  await page.getByLabel("Deck").selectOption("10");
  await page.locator(".hand button").nth(3).waitFor();
  const puzzle = new URLSearchParams(new URL(page.url()).hash).get("puzzle");
  assert.match(puzzle, /^((10|[1-9]) ){4}= 10 rules=whole$/);
  assert.equal((await solve("numbers", puzzle)).status, "solved");
});

test("New says so when no hand can make the target", async (t) => {
  const page = await open(t, at("999 1000 = 999000"));
  await says(page, "Exactly one");
  await button(page, "New").click();
  await says(page, "Nothing to deal");
});

test("a worksheet prints as one page of hands and one of answers", async (t) => {
  const page = await open(t, at("3 3 8 8"));
  await button(page, "Print a worksheet").click();
  await page.locator(".preview .answers li").nth(11).waitFor();
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    assert.equal(pdf.match(/\/Type \/Page\b/g).length, 2, format);
  }
});
