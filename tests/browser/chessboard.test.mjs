import assert from "node:assert/strict";
import { test } from "node:test";
import { button, launch, phone, says, serveSite } from "./harness.mjs";

const site = await serveSite();
const open = await launch();
const at = (kind, puzzle, more = "") =>
  `${site.url}#v=1&kind=${kind}&puzzle=${encodeURIComponent(puzzle)}${more}`;
const square = (page, name) => page.getByRole("gridcell", { name: new RegExp(`^${name}\\b`) });
const textOf = (page) => page.locator("main textarea").inputValue();
const queensOn = (page) =>
  page
    .getByRole("gridcell", { name: /queen/ })
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.split(":")[0]).join(" "));

test("queens are counted, browsed, placed and resized", async (t) => {
  const page = await open(t, at("queens", "8"), phone);
  await says(page, "92 solutions");
  const first = await queensOn(page);
  await button(page, "Next").tap();
  await page.getByText("2 of 92").waitFor();
  assert.notEqual(await queensOn(page), first);
  await square(page, "a1").tap();
  await says(page, "4 solutions");
  await button(page, "Larger board").tap();
  await says(page, "28 solutions");
  assert.equal(await textOf(page), "9 a1");

  await page.locator("main textarea").fill("100000");
  await page.locator(".dots.added[d^=M]").waitFor();
  await page.locator("main textarea").fill("15");
  await button(page, "Count every solution").tap();
  await says(page, "2,279,184 solutions");
});

test("queens are played: attacks show, and a dead end is told without the way out", async (t) => {
  const page = await open(t, at("queens", "4", "&mode=play"));
  await says(page, "Place 4 queens");
  await square(page, "a1").click();
  await page.getByRole("gridcell", { name: "d4: attacked" }).waitFor();
  await button(page, "Still possible?").click();
  await page.getByText("No, it cannot be completed.").waitFor();
  await button(page, "Hint").click();
  await says(page, "Take back a1");
  for (const name of ["a1", "b1", "d2", "a3", "c4"]) await square(page, name).click();
  await says(page, "Solved!");
});

test("regions are painted by dragging, and a dealt puzzle is unique", async (t) => {
  const page = await open(t, at("queens", "AAAA/AAAA/AAAA/AAAA rules=regions"));
  for (const [letter, rank] of Object.entries({ B: 3, C: 2, D: 1 })) {
    await button(page, letter).click();
    await square(page, `a${rank}`).hover();
    await page.mouse.down();
    for (const file of "bcd") await square(page, file + rank).hover();
    await page.mouse.up();
  }
  assert.match(await textOf(page), /^AAAA\nBBBB\nCCCC\nDDDD/);
  await says(page, "2 solutions");
  await button(page, "New").click();
  await says(page, "Exactly one solution");
});

test("the cube turns, and its layers hold every queen", async (t) => {
  const page = await open(t, at("queens", "4 rules=cube"));
  await says(page, "7 queens");
  assert.equal(await page.locator(".cube-layers .queen").count(), 7);
  const edges = () => page.locator(".solid .edges").getAttribute("d");
  const before = await edges();
  await page.locator(".turntable").press("ArrowLeft");
  assert.notEqual(await edges(), before);
});

test("a knight's route is stepped through and edited", async (t) => {
  const page = await open(t, at("knight", "8 a8: a2 b1 b2 b3 c4 e6"), phone);
  await says(page, "11 moves, the fewest possible");
  await page.getByRole("slider").fill("11");
  await page.getByText("with 6 of 6 treasures").waitFor();
  await button(page, "Clear").tap();
  await square(page, "h1").tap();
  await says(page, "6 moves");
  assert.equal(await textOf(page), "8 a8: h1");
});

test("a knight is played: only its moves are allowed, and the shortest route is praised", async (t) => {
  const page = await open(t, at("knight", "8 a8: e6", "&mode=play"));
  await says(page, "The fewest possible is 2");
  await square(page, "e6").click();
  await says(page, "Not that way");
  await button(page, "Hint").click();
  await says(page, "Go to c7");
  await square(page, "c7").click();
  await page.getByRole("gridcell", { name: /^e6.*one move away/ }).click();
  await says(page, "The shortest route!");
});

test("a palindrome's mismatches are ringed, and its neighbours are a tap away", async (t) => {
  const page = await open(t, at("palindrome", "2026"));
  await says(page, "Not a palindrome");
  assert.equal(await page.locator(".differs").count(), 3);
  await button(page, "Next below: 2015").click();
  await says(page, "A binary palindrome");
  await button(page, "Play").click();
  await says(page, "11 bits");
  await page.keyboard.type("11111011111");
  await says(page, "Solved!");
});
