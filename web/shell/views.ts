import { type Kind, kinds } from "../engine/kinds.js";
import { views } from "../generated/views.js";
import controls from "../ui/controls.css";
import theme from "../ui/theme.css";
import type { View } from "../ui/view.js";
import shell from "./shell.css";

/** The shell hands each view only its own kind's replies, which the types here cannot express. */
export const viewOf = (kind: Kind) => views[kind] as unknown as View;

/** A constructed sheet, because a strict `style-src` blocks <style> elements. */
export function styleSheet(...more: string[]): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  const own = new Set(kinds.flatMap((kind) => viewOf(kind).styles));
  sheet.replaceSync([theme, controls, shell, ...own, ...more].join(""));
  return sheet;
}
