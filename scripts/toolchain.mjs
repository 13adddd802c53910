// Installs what is missing and puts it on PATH. The compilers go in the user's cache, outside the
// checkout, because they are 2.5 GB and Emscripten builds its system libraries in place.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { downloadMicromamba } from "./micromamba.mjs";
import { changedAt, findOnPath, root, run, say } from "./run.mjs";

const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "puzzlewright");
const recipe = join(root, "environment.yml");

/** Names this version of the toolchain, and the build folders that belong to it. */
export const toolchainId = createHash("sha256")
  .update(readFileSync(recipe))
  .digest("hex")
  .slice(0, 10);
export const toolchain = join(cache, `toolchain-${toolchainId}`);
export const emscripten = join(toolchain, "lib/emscripten-3.1.58");

async function installCompilers() {
  const finished = join(toolchain, ".finished");
  if (existsSync(finished)) return;
  const micromamba = findOnPath("micromamba") ?? join(cache, "micromamba");
  if (!existsSync(micromamba)) {
    say("Downloading micromamba");
    await downloadMicromamba(micromamba);
  }
  say(`Installing Emscripten, Clang, CMake, Ninja and doctest into ${toolchain} (once; 2.5 GB)`);
  rmSync(toolchain, { recursive: true, force: true });
  const where = ["--root-prefix", join(cache, "mamba"), "--prefix", toolchain];
  const what = ["--override-channels", "--channel", "conda-forge", "--file", recipe];
  run(micromamba, "create", "--yes", "--quiet", ...where, ...what);
  writeFileSync(finished, "");
}

function installPackages() {
  const installed = changedAt(join(root, "node_modules/.package-lock.json"));
  if (installed >= changedAt(join(root, "package-lock.json"))) return;
  say("Installing npm packages");
  run("npm", "ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund", "--no-global");
}

export async function setUp() {
  installPackages();
  await installCompilers();
  const tools = [join(root, "node_modules/.bin"), join(toolchain, "bin")];
  process.env.PATH = [...tools, process.env.PATH].join(delimiter);
}
