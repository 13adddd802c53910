// embed.html: the widget that its address describes, for sites that allow frames but no scripts.
import { kebab, optionsOf } from "../engine/options.js";
import { readLink } from "../shell/link.js";
import { words } from "../shell/wording.js";

function show() {
  try {
    const { kind } = readLink(location.hash);
    const allowed = [
      "kind",
      "puzzle",
      "mode",
      "theme",
      "lang",
      ...Object.keys(optionsOf(kind)).map(kebab),
    ];
    const widget = document.createElement("puzzlewright-widget");
    for (const [name, value] of new URLSearchParams(location.hash.slice(1))) {
      if (allowed.includes(name)) widget.setAttribute(name, value);
    }
    document.body.replaceChildren(widget);
  } catch (error) {
    document.body.replaceChildren(`${words.badWidget}. ${(error as Error).message}`);
  }
}

show();
addEventListener("hashchange", show);
