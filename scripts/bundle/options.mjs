import { readFile } from "node:fs/promises";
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
