import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { changedAt, root, run } from "./run.mjs";
import { emscripten } from "./toolchain.mjs";

/** Runs clang-tidy on the units that have been compiled since it last passed.
 * @param {string} folder A WebAssembly build that is up to date. */
export function tidy(folder) {
  const stamp = join(folder, "tidy.passed");
  const passedAt = changedAt(stamp) > changedAt(join(root, ".clang-tidy")) ? changedAt(stamp) : 0;
  /** @type {{file: string, output: string}[]} */
  const units = JSON.parse(readFileSync(join(folder, "compile_commands.json"), "utf8"));
  // The bindings are the same source for every kind, and test_main is only doctest.
  const bindings = units.filter(({ file }) => file.includes("_module.dir"));
  const stale = units
    .filter((unit) => bindings.indexOf(unit) < 1 && !unit.file.includes("test_main.dir"))
    .filter(({ output }) => changedAt(resolve(folder, output)) >= passedAt)
    .map(({ file }) => file.replace(/\W/g, "\\$&"));

  const sysroot = join(emscripten, "cache/sysroot");
  const extra = ["--target=wasm32-unknown-emscripten", `--sysroot=${sysroot}`];
  const flags = ["-quiet", "-p", folder, ...extra.map((arg) => `-extra-arg=${arg}`)];
  if (stale.length > 0) run("run-clang-tidy", ...flags, ...stale);
  writeFileSync(stamp, "");
}
