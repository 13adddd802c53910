// Each job at its usual size and at ten times that, in a process of its own so that memory is its own.
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { solve, solveAll } from "puzzlewright";
import { endless } from "./blocks.mjs";
import { disguises } from "./sudoku.mjs";
import { duration, row } from "./table.mjs";

/** Each does `scale` times the usual, and returns how much it did. */
const jobs = {
  async "Puzzles in a batch"(scale) {
    const chunk = `${disguises(1000).join("\n")}\n`;
    let answers = 0;
    for await (const _ of solveAll("sudoku", Array(10 * scale).fill(chunk))) answers++;
    return answers;
  },
  "Solutions listed": async (scale) =>
    (await solve("sudoku", ".".repeat(81), { limit: 100_000 * scale })).solutions.length,
  async "States searched"(scale) {
    const stopper = new AbortController();
    const onProgress = ({ nodes }) => nodes >= 500_000 * scale && stopper.abort();
    const options = { ...endless.options, signal: stopper.signal, onProgress };
    return (await solve("blocks", endless.puzzle, options)).stats.nodes;
  },
};

const mib = (bytes) => Math.round(bytes / 2 ** 20);

async function measure(name, scale) {
  await jobs[name](0.1);
  const before = process.memoryUsage.rss();
  const start = performance.now();
  const size = await jobs[name](scale);
  const ms = performance.now() - start;
  const peak = 1024 * process.resourceUsage().maxRSS;
  await sleep(300);
  globalThis.gc();
  await sleep(300);
  const { rss, heapUsed } = process.memoryUsage();
  // V8 holds on to the nursery that it grew, up to 48 MiB, however little is alive in it.
  return { size, ms, peak: mib(peak - before), left: mib(rss - before), alive: mib(heapUsed) };
}

const self = fileURLToPath(import.meta.url);

export function growth() {
  for (const name of Object.keys(jobs)) {
    const [usual, large] = [1, 10].map((scale) =>
      JSON.parse(execFileSync(process.execPath, ["--expose-gc", self, name, scale])),
    );
    row(`${name}: ${usual.size} and ${large.size}`, duration(large.ms), [
      `${(large.ms / usual.ms).toFixed(1)}× the time for ${(large.size / usual.size).toFixed(1)}× the work`,
      `${usual.peak} and ${large.peak} MiB at the peak`,
      `${large.left} MiB kept, with ${large.alive} MiB of live objects`,
    ]);
  }
}

if (process.argv[1] === self) {
  console.log(JSON.stringify(await measure(process.argv[2], Number(process.argv[3]))));
}
