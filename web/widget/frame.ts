// embed.html: the widget that its address describes, for sites that allow frames but no scripts.
import { partsOf } from "../shell/fragment.js";
import { words } from "../shell/wording.js";

/** Every kind's options, supplied by the build so that no kind's code need be here. */
declare const OPTION_NAMES: string[];
const allowed = ["kind", "puzzle", "mode", "attempt", "theme", "lang", ...OPTION_NAMES];

function show() {
  try {
    const widget = document.createElement("puzzlewright-widget");
    for (const [name, value] of partsOf(location.hash)) {
      if (allowed.includes(name)) widget.setAttribute(name, value);
    }
    document.body.replaceChildren(widget);
  } catch (error) {
    document.body.replaceChildren(`${words.badWidget}. ${(error as Error).message}`);
  }
}

show();
addEventListener("hashchange", show);
