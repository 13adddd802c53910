import { render } from "preact";
import { styleSheet } from "../shell/views.js";
import widget from "../widget/widget.css";
import { App } from "./app.js";
import batch from "./batch.css";
import finePrint from "./fine-print.css";
import page from "./page.css";
import panels from "./panels.css";
import worksheet from "./worksheet.css";

document.adoptedStyleSheets = [styleSheet(widget, page, finePrint, panels, batch, worksheet)];
render(<App />, document.body);
