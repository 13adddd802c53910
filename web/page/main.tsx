import { render } from "preact";
import { styleSheet } from "../shell/styles.js";
import widget from "../widget/widget.css";
import { App } from "./app.js";
import page from "./page.css";
import panels from "./panels.css";

document.adoptedStyleSheets = [styleSheet(widget, page, panels)];
render(<App />, document.body);
