// dist/site/. Every address in it is relative, so it can be served under any path.
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { kinds, root } from "../run.mjs";
import { common, translated, translations } from "./options.mjs";
import { bundleWidget } from "./widget.mjs";

const site = join(root, "dist/site");

/** @param {import("esbuild").BuildOptions} more */
const pageScript = (more) =>
  build({
    ...common,
    outdir: join(site, "assets"),
    entryNames: "[name]-[hash]",
    format: "esm",
    splitting: true,
    minify: true,
    ...more,
  });

/** @param {string} name */
const asset = (name) =>
  readdirSync(join(site, "assets")).find((file) => file.startsWith(`${name}-`));

/** The editions share their solvers, whose files are named by their content. */
async function bundlePage() {
  for (const language of translations) {
    const plugins = [...common.plugins, translated(language)];
    await pageScript({ entryPoints: { [language]: "web/page/edition.tsx" }, plugins });
  }
  const editions = Object.fromEntries(translations.map((name) => [name, `./${asset(name)}`]));
  await pageScript({
    entryPoints: { page: "web/page/main.ts" },
    define: { EDITIONS: JSON.stringify(editions) },
  });
  const scripts = JSON.stringify({
    solvers: kinds.map((kind) => [kind, asset(`${kind}-worker`)]),
    editions,
  });
  const index = join(site, "index.html");
  const html = await readFile(index, "utf8");
  await writeFile(
    index,
    html.replace("PAGE_SCRIPT", `assets/${asset("page")}`).replace(`"SCRIPTS"`, scripts),
  );
  const assets = readdirSync(join(site, "assets")).map((name) => `assets/${name}`);
  return ["index.html", "icon.svg", "manifest.webmanifest", ...assets];
}

/** @param {string[]} urls */
async function bundleServiceWorker(urls) {
  const files = [];
  for (const url of urls) {
    const revision = createHash("sha256")
      .update(await readFile(join(site, url)))
      .digest("hex");
    const language = translations.find((name) => url.startsWith(`assets/${name}-`));
    files.push({ url, revision: revision.slice(0, 12), language });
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
