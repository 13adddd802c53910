import { kinds } from "../engine/kinds.js";
import controls from "../ui/controls.css";
import theme from "../ui/theme.css";
import shell from "./shell.css";
import { viewOf } from "./shell.js";

/** A constructed sheet, because a strict `style-src` blocks <style> elements. */
export function styleSheet(...more: string[]): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  const views = kinds.map((kind) => viewOf(kind).styles);
  sheet.replaceSync([theme, controls, shell, ...views, ...more].join(""));
  return sheet;
}
