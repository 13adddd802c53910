// npm test: every check, the quickest first.
import "./build.mjs";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { ensureChromium, offerOtherBrowsers } from "./browsers.mjs";
import { compile } from "./cmake.mjs";
import { cppFiles, root, run, say } from "./run.mjs";
import { tidy } from "./tidy.mjs";

const jobs = String(availableParallelism());

/** Runs a folder's tests in the Node that ran this script, which may be older than the toolchain's.
 * @param {string} folder */
function testInNode(folder) {
  const names = readdirSync(join(root, folder)).filter((name) => name.endsWith(".test.mjs"));
  const files = names.map((name) => join(folder, name));
  // Node would leave a core free, and these tests spend much of their time waiting.
  run(process.execPath, "--test", `--test-concurrency=${jobs}`, "--test-reporter=spec", ...files);
}

say("Checking formatting, lint, types and workflows");
run("clang-format", "--dry-run", "--Werror", ...cppFiles());
run("biome", "ci", "--error-on-warnings");
run("tsc");
run("actionlint");

say("Testing the core natively, under ASan and UBSan");
run("ctest", "--test-dir", compile("native"), "--output-on-failure", "--parallel", jobs);

say("Testing the core as WebAssembly");
const wasmBuild = compile("wasm");
run("ctest", "--test-dir", wasmBuild, "--output-on-failure", "--parallel", jobs);

say("Testing the library, the command and the package");
testInNode("tests/engine");

say("Testing the page and the widget in browsers");
process.env.CHROMIUM = await ensureChromium();
offerOtherBrowsers();
testInNode("tests/browser");

say("Running clang-tidy");
tidy(wasmBuild);
