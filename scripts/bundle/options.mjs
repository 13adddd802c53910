import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { transform } from "esbuild";
import { root } from "../run.mjs";

const target = ["es2022", "safari16.4"];

/** Imports a style sheet as minified text, for a document or a shadow root to adopt.
 * @type {import("esbuild").Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const css = await transform(await readFile(path), { loader: "css", minify: true, target });
      return { contents: css.code, loader: "text" };
    });
  },
};

/** What every bundle has in common.
 * @satisfies {import("esbuild").BuildOptions} */
export const common = {
  absWorkingDir: root,
  bundle: true,
  target,
  plugins: [cssAsText],
  logLevel: "warning",
};

/** The languages besides English. */
export const translations = ["zh"];

/** Puts each `wording.zh.ts` in the place of its `wording.ts`. An edition so carries one language
 * only, and no code that looks words up.
 * @param {string} language
 * @returns {import("esbuild").Plugin} */
export const translated = (language) => ({
  name: "translated",
  setup(build) {
    build.onResolve({ filter: /wording\.js$/ }, ({ path, resolveDir }) => {
      const translation = join(resolveDir, path.replace(/js$/, `${language}.ts`));
      if (!existsSync(translation)) throw new Error(`${translation} is missing`);
      return { path: translation };
    });
  },
});
