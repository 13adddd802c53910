// The npm package: the library for Node and for bundlers, its types, and the command.
import { build } from "esbuild";
import { run } from "../run.mjs";
import { common } from "./options.mjs";

export async function bundlePackage() {
  await build({
    ...common,
    entryPoints: { index: "web/engine/index.ts", cli: "web/cli/main.ts" },
    outdir: "dist",
    platform: "node",
    format: "esm",
    splitting: true,
    external: ["cli-progress"],
  });
  await build({
    ...common,
    entryPoints: ["web/engine/index.ts"],
    outdir: "dist/browser",
    format: "esm",
    splitting: true,
  });
  run("tsc", "--project", "web/tsconfig.package.json");
}
