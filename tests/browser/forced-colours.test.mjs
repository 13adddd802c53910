// Forced colours drop backgrounds and shadows, and leave drawings as they are.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, launch, says, serveSite } from "./harness.mjs";
import { linkTo } from "./views.mjs";

const site = await serveSite();
const open = await launch();

/** What marks a state, and the attribute without which it must look different. */
const states = [
  ["sudoku", "header nav [aria-current=true]", "aria-current"],
  ["sudoku", ".segments [aria-pressed=true]", "aria-pressed"],
  ["sudoku", ".status[data-tone=good]", "data-tone"],
  ["sudoku", ".key[aria-pressed=true]", "aria-pressed", ["Play", "Notes"]],
  ["blocks", ".move-list [aria-current=true]", "aria-current", ["Step forward"]],
  ["numbers", ".hand [aria-pressed=true]", "aria-pressed", ["Play", "3"]],
  ["regions", ".brushes [aria-pressed=true]", "aria-pressed", ["Paint regions"]],
];

/** What is drawn straight on the page, and must stand out from it. */
const marks = [
  ["sudoku", ".sudoku .cursor", "stroke"],
  ["sudoku", ".sudoku .clues", "fill"],
  ["blocks", ".tray .edge", "stroke"],
  ["knight", ".horse path", "fill"],
  ["regions", ".borders", "stroke"],
  ["queens", ".queen :is(circle, .crown)", "fill"],
  ["cube", ".solid .edges", "stroke"],
  ["palindrome", ".mirror circle", "stroke"],
];

/** Runs in the page. */
function contrastWithPage(mark, property) {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const [ground, paint] = [
    getComputedStyle(document.documentElement).backgroundColor,
    getComputedStyle(mark)[property],
  ].map((colour) => {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map((v) => (v / 255) ** 2.2);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(ground / paint, paint / ground);
}

for (const colorScheme of ["light", "dark"]) {
  test(`states and pieces show in ${colorScheme} forced colours, with the other theme chosen`, async (t) => {
    const options = { colorScheme, forcedColors: "active", reducedMotion: "reduce" };
    const page = await open(t, site.url, options);
    await page.getByRole("button", { name: /theme$/ }).click();
    const visit = async (board) => {
      await page.goto(site.url + linkTo(board));
      await says(page, /^(?!Searching)\w/);
    };

    for (const [board, selector, property] of marks) {
      await visit(board);
      const mark = page.locator(`.board ${selector}`).first();
      assert.ok((await mark.evaluate(contrastWithPage, property)) >= 3, selector);
    }
    for (const [board, selector, attribute, presses = []] of states) {
      await visit(board);
      for (const name of presses) await button(page, name).click();
      const marked = await page.locator(selector).first().elementHandle();
      const before = await marked.screenshot();
      const removed = await marked.evaluateHandle(
        (element, name) => element.removeAttributeNode(element.getAttributeNode(name)),
        attribute,
      );
      assert.ok(!before.equals(await marked.screenshot()), selector);
      await marked.evaluate((element, node) => void element.setAttributeNode(node), removed);
    }
  });
}
