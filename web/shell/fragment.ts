// The outside of a share link: all that can be read without knowing any kind.
import { words } from "./wording.js";

/** Throws a TypeError that says what is wrong. */
export function partsOf(fragment: string): URLSearchParams {
  const parts = new URLSearchParams(fragment.slice(1));
  const version = parts.get("v");
  if (version === null) throw new TypeError(words.link.missing("v"));
  if (version !== "1") throw new TypeError(words.link.newer(version));
  if (!parts.has("kind")) throw new TypeError(words.link.missing("kind"));
  return parts;
}
