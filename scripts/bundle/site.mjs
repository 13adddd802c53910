// dist/site/. Every address in it is relative, so it can be served under any path.
import { createHash } from "node:crypto";
import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { kinds, root } from "../run.mjs";
import { common } from "./options.mjs";
import { bundleWidget } from "./widget.mjs";

const site = join(root, "dist/site");

async function bundlePage() {
  await build({
    ...common,
    entryPoints: { page: "web/page/main.tsx" },
    outdir: join(site, "assets"),
    entryNames: "[name]-[hash]",
    format: "esm",
    splitting: true,
    minify: true,
  });
  const assets = (await readdir(join(site, "assets"))).map((name) => `assets/${name}`);
  /** @param {string} name */
  const asset = (name) => assets.find((path) => basename(path).startsWith(`${name}-`)) ?? "";
  const solvers = JSON.stringify(kinds.map((kind) => [kind, asset(`${kind}-worker`)]));
  const index = join(site, "index.html");
  const html = await readFile(index, "utf8");
  await writeFile(
    index,
    html.replace("PAGE_SCRIPT", asset("page")).replace(`"SOLVER_SCRIPTS"`, solvers),
  );
  return ["index.html", "icon.svg", "manifest.webmanifest", ...assets];
}

/** @param {string[]} urls */
async function bundleServiceWorker(urls) {
  const files = [];
  for (const url of urls) {
    const revision = createHash("sha256")
      .update(await readFile(join(site, url)))
      .digest("hex");
    files.push({ url, revision: revision.slice(0, 12) });
  }
  await build({
    ...common,
    entryPoints: ["web/page/service-worker.ts"],
    outdir: site,
    define: { FILES: JSON.stringify(files) },
    format: "iife",
    minify: true,
  });
}

export async function bundleSite() {
  await cp(join(root, "web/page/static"), site, { recursive: true });
  await bundleServiceWorker(await bundlePage());
  await bundleWidget();
}
