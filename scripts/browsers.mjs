import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findOnPath, say } from "./run.mjs";

async function find() {
  const { chromium } = await import("playwright-core");
  const installed = ["chromium", "google-chrome", "chromium-browser"].map(findOnPath);
  return [process.env.CHROMIUM, ...installed, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

/** @param {string} command */
const attempt = (command) => spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });

/** Debian's packages for the browser tests, if this user may install them.
 * @param {string[]} packages */
function installWithApt(packages) {
  if (process.getuid?.() !== 0 || !findOnPath("apt-get")) return;
  say(`Installing ${packages.join(", ")}`);
  const install = "DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends";
  attempt(`apt-get update -qq; ${install} ${packages.join(" ")}`);
}

/** Finds or installs Chromium, and returns its path. */
export async function ensureChromium() {
  if (!(await find())) installWithApt(["chromium", "fonts-liberation"]);
  if (!(await find())) {
    say("Downloading Chromium");
    attempt("npx playwright-core install chromium --no-shell");
  }
  const path = await find();
  if (path) return path;
  console.error("The tests need Chromium. Run: npx playwright-core install --with-deps chromium");
  process.exit(1);
}

/** Or every new window spends over a second of CPU on an address bar that nobody sees. */
export const chromiumFlags = [
  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
];

export async function launchChromium() {
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath: await ensureChromium(), args: chromiumFlags });
}

/** The tests in Firefox and WebKit say that they were skipped where these are missing. */
export function offerOtherBrowsers() {
  const packages = {
    "firefox-esr": "firefox-esr",
    WebKitWebDriver: "webkit2gtk-driver",
    "xvfb-run": "xvfb",
    xauth: "xauth",
  };
  const missing = Object.entries(packages).filter(([program]) => !findOnPath(program));
  if (missing.length > 0) installWithApt(missing.map(([, name]) => name));
}
