import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { kinds, root } from "../../scripts/run.mjs";

const read = (...path) => readFileSync(join(root, ...path), "utf8");

for (const kind of kinds) {
  test(`every error code that ${kind} raises by name has words`, () => {
    const folder = join("web/puzzles", kind, "text");
    const catalogues = readdirSync(join(root, folder)).map((file) => read(folder, file));
    const wording = catalogues.join() + read("web/engine/wording.ts");
    const files = readdirSync(join(root, "core", kind), { recursive: true });
    const source = files
      .filter((file) => file.endsWith(".cpp"))
      .map((file) => read("core", kind, file));
    const codes = [...source.join().matchAll(/\b(?:fail|error_at|fault\w*)\([^";]*"([a-z-]+)"/g)];
    assert.ok(codes.length > 5);
    for (const [, code] of codes) assert.match(wording, new RegExp(`^  "?${code}"?: `, "m"));
  });
}
