// The outside of a share link: all that can be read without knowing any kind.
import type { words } from "./wording.js";

/** Throws a TypeError that says what is wrong. */
export function partsOf(fragment: string, say: typeof words.link): URLSearchParams {
  const parts = new URLSearchParams(fragment.slice(1));
  const version = parts.get("v");
  if (version === null) throw new TypeError(say.missing("v"));
  if (version !== "1") throw new TypeError(say.newer(version));
  if (!parts.has("kind")) throw new TypeError(say.missing("kind"));
  return parts;
}
