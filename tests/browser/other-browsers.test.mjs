// A smoke test in Firefox and WebKit: the page, and widgets on another origin under a strict policy.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { findOnPath } from "../../scripts/run.mjs";
import { serveBlog, serveSite } from "./harness.mjs";

const site = await serveSite();
const publish = await serveBlog();
const post = publish(
  `<script src="${site.url}puzzlewright.js" async></script>
  <puzzlewright-widget kind="numbers" puzzle="1 2 3 4"></puzzlewright-widget>
  <puzzlewright-widget kind="sudoku"></puzzlewright-widget>`,
  `default-src 'none'; script-src ${site.origin} 'wasm-unsafe-eval'; worker-src blob:`,
);

const readVerdicts = `[document, ...[...document.querySelectorAll("puzzlewright-widget")].map((widget) => widget.shadowRoot)]
  .map((root) => root?.querySelector(".verdict h2")?.textContent).filter(Boolean).join("; ")`;

const boardStaysInItsRoom = `document.querySelector(".tray").getBoundingClientRect().top >=
  document.querySelector(".board").getBoundingClientRect().top - 1`;

async function eventually(attempt) {
  for (let tries = 150; tries > 0; tries--) {
    try {
      return await attempt();
    } catch {
      await sleep(200);
    }
  }
  return attempt();
}

async function smoke(visit, evaluate) {
  await visit(site.url);
  await eventually(async () => assert.equal(await evaluate(readVerdicts), "Exactly one solution"));
  await visit(`${site.url}#v=1&kind=blocks`);
  await eventually(async () => assert.equal(await evaluate(boardStaysInItsRoom), true));
  await visit(post);
  await eventually(async () =>
    assert.equal(await evaluate(readVerdicts), "3 solutions; Exactly one solution"),
  );
}

const firefox = findOnPath("firefox-esr") ?? findOnPath("firefox");

test("Firefox", { skip: !firefox && "Firefox is not installed" }, async (t) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: firefox });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await smoke(
    (url) => page.goto(url),
    (script) => page.evaluate(script),
  );
});

const webkit = findOnPath("WebKitWebDriver") && findOnPath("xvfb-run");

test("WebKit", { skip: !webkit && "WebKitWebDriver or xvfb-run is not installed" }, async (t) => {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  probe.close();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  t.after(() => process.kill(-driver.pid));

  const send = async (path, body) => {
    const url = `http://127.0.0.1:${port}/session${path}`;
    return (await (await fetch(url, { method: "POST", body: JSON.stringify(body) })).json()).value;
  };
  const { sessionId } = await eventually(() => send("", { capabilities: {} }));
  await smoke(
    (url) => send(`/${sessionId}/url`, { url }),
    (script) => send(`/${sessionId}/execute/sync`, { script: `return ${script}`, args: [] }),
  );
});
