// Someone at the page with a finger, a mouse or a keyboard. Each can do the same four things to
// controls that are found by name. Scripts only look; all that changes the page is real input.
import assert from "node:assert/strict";
import { eventually } from "./drivers.mjs";

/** Runs in the page. A name ending in a colon or a comma is the start of one. */
function find(name) {
  const named = (control) => {
    const label =
      (control.querySelector("[role=img]") ?? control).getAttribute("aria-label") ??
      control.textContent;
    return /[:,]$/.test(name) ? `${label}:`.startsWith(name) : label === name;
  };
  const controls = document.querySelectorAll("main :is(button, [role=gridcell])");
  const control = [...controls].find(named);
  if (!control) throw new Error(`Nothing is called ${name}`);
  if (!document.querySelector(".verdict h2").textContent) throw new Error("Still working");
  return control;
}

/** Runs in the page, and listens for what kind of pointer comes. */
function boxOf(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  const centre = [x + width / 2, y + height / 2];
  if (!control.contains(document.elementFromPoint(...centre))) throw new Error("Out of reach");
  window.felt = undefined;
  window.onpointerup = (event) => {
    window.felt = event.isTrusted && event.pointerType;
  };
  return { centre, cell: Math.min(width, height) };
}

/** Runs in the page: the key that brings the focus nearer, if it is not there yet. */
function keyTowards(control) {
  const focus = document.activeElement;
  if (focus === control) return null;
  if (!control.closest("[role=grid]")?.contains(focus)) {
    return ["Tab", Boolean(focus.compareDocumentPosition(control) & 2)];
  }
  const [from, to] = [focus, control].map((cell) => cell.getBoundingClientRect());
  if (from.y !== to.y) return [to.y > from.y ? "ArrowDown" : "ArrowUp"];
  return [to.x > from.x ? "ArrowRight" : "ArrowLeft"];
}

const look = (driver, at, name) =>
  eventually(() => driver.evaluate(`(${at})((${find})(${JSON.stringify(name)}))`));

export const waitFor = (driver, name) => look(driver, () => true, name);

const headings = { Right: [1, 0], Down: [0, 1] };

function pointer(driver, type) {
  const box = (name) => look(driver, boxOf, name);
  async function stroke(...points) {
    await driver.stroke(
      type,
      points.map((point) => point.map(Math.round)),
    );
    await eventually(async () => assert.equal(await driver.evaluate("window.felt"), type));
  }
  const drag = (from, to) =>
    stroke(
      from,
      from.map((start, axis) => (start + to[axis]) / 2),
      to,
    );
  const press = async (name) => stroke((await box(name)).centre);
  return {
    press,
    async write(cell, digit) {
      await press(cell);
      await press(digit);
    },
    draw: async (from, to) => drag((await box(from)).centre, (await box(to)).centre),
    async slide(piece, heading, cells) {
      const { centre, cell } = await box(piece);
      await drag(
        centre,
        centre.map((start, axis) => start + headings[heading][axis] * cells * cell),
      );
    },
  };
}

function keyboard(driver) {
  async function strike(name, key) {
    for (let strokes = 0; strokes < 60; strokes++) {
      const towards = await look(driver, keyTowards, name);
      if (towards) {
        await driver.key(...towards);
        continue;
      }
      await driver.key(key);
      return eventually(async () =>
        assert.ok(await driver.evaluate("!!document.activeElement.closest('main')"), "Focus lost"),
      );
    }
    assert.fail(`The keyboard cannot reach ${name}`);
  }
  const press = (name) => strike(name, "Enter");
  return {
    press,
    write: strike,
    async draw(from, to) {
      await press(from);
      await press(to);
    },
    async slide(piece, heading, cells) {
      for (let cell = 0; cell < cells; cell++) await strike(piece, `Arrow${heading}`);
    },
  };
}

export const players = {
  mouse: (driver) => pointer(driver, "mouse"),
  touch: (driver) => pointer(driver, "touch"),
  keyboard,
};
