// npm run bench [-- KIND...] [--peer NAME=COMMAND]... [--rounds N]
// docs/performance.md gives the method, and what a peer's command must do.
import { execSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { solve, solveAll } from "puzzlewright";
import { kinds } from "../../scripts/run.mjs";
import { skip } from "../corpus.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    peer: { type: "string", multiple: true, default: [] },
    rounds: { type: "string", default: "5" },
  },
});
const peers = Object.fromEntries(values.peer.map((given) => given.split(/=(.*)/s)));
const scratch = mkdtempSync(join(tmpdir(), "bench-"));

/** A contestant that takes longer than this is run only once. */
const patienceMs = 3000;
/** A baseline is given up after this, and its ratio becomes a bound. */
const baselineMs = (oursMs) => Math.ceil(Math.max(10_000, 10 * oursMs));

async function timeOurs(kind, text, options) {
  const start = performance.now();
  let stopped = false;
  for await (const answer of solveAll(kind, text, options)) {
    if (answer.status === "invalid") throw new Error(answer.error.message);
    stopped ||= answer.status === "stopped";
  }
  return { ms: performance.now() - start, stopped };
}

function timePeer(command, text) {
  const file = join(scratch, "puzzles.txt");
  writeFileSync(file, `${text}\n`);
  return { ms: Number.parseFloat(execSync(`${command} "${file}"`, { encoding: "utf8" })) };
}

/** Contestants take turns, so that a busy spell falls on all alike. Each keeps its best time, which
 * for WebAssembly is one after the engine has optimised it. */
async function race(contestants) {
  const best = {};
  for (let round = 0; round < Number(values.rounds); round++) {
    for (const [name, run] of Object.entries(contestants)) {
      if (best[name]?.ms > patienceMs) continue;
      const result = await run(best.ours?.ms);
      if (!(best[name]?.ms <= result.ms)) best[name] = result;
    }
  }
  return best;
}

const duration = (ms) =>
  ms < 1 ? `${(ms * 1000).toPrecision(3)} µs` : `${Number(ms.toPrecision(3))} ms`;

async function runTask(kind, { name, puzzles, options, baselines = [], peer }) {
  const text = puzzles.join("\n");
  const contestants = { ours: () => timeOurs(kind, text, options) };
  for (const algorithm of baselines) {
    contestants[algorithm] = (oursMs) =>
      timeOurs(kind, text, {
        ...options,
        algorithm,
        signal: AbortSignal.timeout(baselineMs(oursMs)),
      });
  }
  if (peers[peer]) contestants[peer] = () => timePeer(peers[peer], text);
  const { ours, ...others } = await race(contestants);
  const ratios = Object.entries(others).map(
    ([other, { ms, stopped }]) => `${stopped ? "<" : ""}${(ours.ms / ms).toPrecision(2)}× ${other}`,
  );
  const each = duration(ours.ms / puzzles.length) + (ours.stopped ? " (stopped)" : "");
  console.log(`  ${name.padEnd(48)}${each.padStart(10)}   ${ratios.join(", ")}`);
}

/** The longest wait for Stop, at moments spread over a search's first two seconds. */
async function timeStop(kind, { puzzle, options }) {
  let longest = 0;
  for (const afterMs of [15, 40, 110, 300, 700, 1200, 2000]) {
    const signal = AbortSignal.timeout(afterMs);
    const stoppedAt = new Promise((resolve) =>
      signal.addEventListener("abort", () => resolve(performance.now())),
    );
    const { status } = await solve(kind, puzzle, { ...options, signal });
    if (status === "stopped") longest = Math.max(longest, performance.now() - (await stoppedAt));
  }
  console.log(`  ${"Stop, the longest wait".padEnd(48)}${duration(longest).padStart(10)}`);
}

console.log(`${cpus()[0].model}, Node ${process.version}. Time a puzzle, and ours ÷ theirs.`);
if (skip) console.log(`Tasks on outside data are skipped: ${skip}.`);
for (const kind of positionals.length > 0 ? positionals : kinds) {
  const { tasks, endless } = await import(`./${kind}.mjs`);
  console.log(`\n${kind}`);
  for (const task of tasks) await runTask(kind, task);
  await timeStop(kind, endless);
}
rmSync(scratch, { recursive: true });
