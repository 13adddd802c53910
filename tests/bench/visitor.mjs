// What a visitor feels: the page in Chromium, with the CPU slowed four times and a fast 4G link.
import { openChromium } from "./chromium.mjs";
import { disguises } from "./sudoku.mjs";
import { duration, row } from "./table.mjs";

/** The preset of Chromium's developer tools. */
const fast4g = {
  offline: false,
  latency: 165,
  downloadThroughput: 1_012_500,
  uploadThroughput: 168_750,
};

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** Runs in the page. Times the frame that shows each verdict, from the last key or from navigation. */
function watch() {
  let since = 0;
  Object.assign(window, { waits: [], longest: 0 });
  addEventListener("keydown", (event) => (since = event.timeStamp), true);
  new MutationObserver(() => {
    if (
      since === undefined ||
      !document.querySelector("[data-tone=good], [data-tone=bad], [data-tone=plain]")
    )
      return;
    const from = since;
    since = undefined;
    requestAnimationFrame(() => setTimeout(() => window.waits.push(performance.now() - from)));
  }).observe(document, { subtree: true, attributeFilter: ["data-tone"] });
  new PerformanceObserver((tasks) => {
    window.longest = Math.max(window.longest, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
}

export async function visitor() {
  const { browser, origin, close } = await openChromium();
  async function visit(fragment, look) {
    const page = await browser.newPage({
      viewport: { width: 360, height: 700 },
      serviceWorkers: "block",
    });
    const tools = await page.context().newCDPSession(page);
    await tools.send("Network.enable");
    await tools.send("Network.emulateNetworkConditions", fast4g);
    await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(watch);
    await page.goto(`${origin}/dist/site/index.html${fragment}`, { waitUntil: "commit" });
    const waitNumber = async (index) =>
      (await page.waitForFunction((at) => window.waits?.[at], index, { polling: 250 })).jsonValue();
    const result = await look(page, await waitNumber(0), waitNumber);
    await page.close();
    return result;
  }

  const games = {
    "the 24 game": {
      fragment: "",
      ready: (page) => page.locator("main textarea").press("End"),
      keys: ["Backspace", "7", "Backspace", "8"],
    },
    Sudoku: {
      fragment: "#v=1&kind=sudoku",
      ready: (page) => page.locator("[data-keys]").focus(),
      keys: ["Delete", "5", "Delete", "3", "4", "6"],
    },
  };
  for (const [name, { fragment, ready, keys }] of Object.entries(games)) {
    const firsts = [];
    for (let round = 0; round < 5; round++) firsts.push(await visit(fragment, (_, first) => first));
    row(`First answer to ${name}, median`, duration(median(firsts)));
    const waits = await visit(fragment, async (page, _, waitNumber) => {
      await ready(page);
      const times = [];
      for (const key of keys) {
        await page.waitForTimeout(300);
        await page.keyboard.press(key);
        times.push(await waitNumber(times.length + 1));
      }
      return times;
    });
    row("  after a keystroke, median", duration(median(waits)), [
      `${duration(Math.max(...waits))} at worst`,
    ]);
  }

  /** The page's own tasks, from when `start` is done until `end` is on show. */
  const longestTask = (name, start, end) =>
    visit("#v=1&kind=sudoku", async (page) => {
      await page.waitForTimeout(500);
      await start(page);
      await page.waitForTimeout(700);
      await page.evaluate(() => (window.longest = 0));
      await page.waitForFunction((selector) => document.querySelector(selector), end, {
        polling: 500,
        timeout: 120_000,
      });
      await page.waitForTimeout(500);
      const longest = await page.evaluate(() => window.longest);
      row(`Longest task, ${name}`, longest ? duration(longest) : "< 50 ms");
    });
  const follow = (link) => (page) => page.evaluate((hash) => (location.hash = hash), `v=1&${link}`);
  await longestTask(
    "searching",
    follow("kind=queens&puzzle=17&count-all=true"),
    "[data-tone=good]",
  );
  await longestTask(
    "listing 100,000 solutions",
    follow("kind=numbers&puzzle=1+2+3+4+5+6+7+8+9&limit=100000"),
    "[data-tone=good]",
  );
  const buffer = Buffer.from(disguises(50_000).join("\n"));
  const file = { name: "many.txt", mimeType: "text/plain", buffer };
  await longestTask(
    "in a batch of 50,000",
    (page) => page.locator("input[type=file]").setInputFiles(file),
    ".downloads button:enabled",
  );
  await close();
}
