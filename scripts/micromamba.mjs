import { createHash } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

const release = "https://github.com/mamba-org/micromamba-releases/releases/download/2.3.3-0";

/** Where conda-forge has a build of Emscripten.
 * @type {Record<string, string>} */
const platforms = { "linux-x64": "linux-64", "darwin-x64": "osx-64", "darwin-arm64": "osx-arm64" };

/** @param {string} url */
async function download(url) {
  const response = await fetch(url).catch((cause) => {
    throw new Error(`Could not reach ${url}. Put micromamba on PATH and try again.`, { cause });
  });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return Buffer.from(await response.arrayBuffer());
}

/** Saves micromamba, as released by its makers, at `file`.
 * @param {string} file */
export async function downloadMicromamba(file, from = release) {
  const platform = platforms[`${process.platform}-${process.arch}`];
  if (!platform) {
    throw new Error("The toolchain needs x86-64 Linux (WSL will do) or macOS.");
  }
  const url = `${from}/micromamba-${platform}`;
  const [program, checksum] = await Promise.all([download(url), download(`${url}.sha256`)]);
  if (!checksum.toString().startsWith(createHash("sha256").update(program).digest("hex"))) {
    throw new Error(`${url} arrived damaged: it does not match its checksum.`);
  }
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, program, { mode: 0o755 });
}
