// The whole page, in the language that it was built for.
import { render } from "preact";
import { extras } from "../generated/extras.js";
import { styleSheet } from "../shell/views.js";
import { words } from "../shell/wording.js";
import widget from "../widget/widget.css";
import { App, type AppProps } from "./app.js";
import batch from "./batch.css";
import finePrint from "./fine-print.css";
import page from "./page.css";
import panels from "./panels.css";
import worksheet from "./worksheet.css";

/** Returns a function that takes it down again. */
export function show(props: AppProps): () => void {
  document.documentElement.lang = words.languageTag;
  const own = Object.values(extras).map(({ styles = "" }) => styles);
  document.adoptedStyleSheets = [
    styleSheet(widget, page, finePrint, panels, batch, worksheet, ...own),
  ];
  render(<App {...props} />, document.body);
  return () => {
    render(null, document.body);
    // Preact leaves notes on a container, which would mislead the next edition's copy of it.
    document.body = document.createElement("body");
  };
}
