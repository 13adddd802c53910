// npm run build: the package in dist/ and the static site in dist/site/. It does only what is out
// of date, because npm also runs it on every install and pack.
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "./cmake.mjs";
import { changedAt, kinds, root, say } from "./run.mjs";
import { setUp } from "./toolchain.mjs";

await setUp();

say("Compiling the solvers to WebAssembly (the first time takes a few minutes)");
const targets = kinds.map((kind) => `${kind}_module`);
const modules = join(compile("wasm", targets), "wasm");

const stamp = join(root, "dist/.built");
const inputs = [modules, join(root, "web"), join(root, "scripts")].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
);
if (
  [...inputs, join(root, "package-lock.json")].some((file) => changedAt(file) >= changedAt(stamp))
) {
  say("Bundling the package and the site");
  rmSync(join(root, "dist"), { recursive: true, force: true });
  // Imported late, because they need npm packages that may only just have been installed.
  await (await import("./bundle/generate.mjs")).generate(modules);
  await (await import("./bundle/package.mjs")).bundlePackage();
  await (await import("./bundle/site.mjs")).bundleSite();
  (await import("./bundle/notices.mjs")).writeNotices();
  writeFileSync(stamp, "");
}
