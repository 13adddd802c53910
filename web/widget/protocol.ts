// How the loader and a kind's script meet without a global. A reader may have any old loader cached
// when a new script arrives, so this can never change.
//
// The loader adds <script src="widget/KIND.js">, or "widget/LANGUAGE/KIND.js", which dispatches
// this event on its own element.
export const readyEvent = "puzzlewright";

/** The event's detail. It draws the widget from the element's attributes, replacing whatever the
 * shadow root holds, and is called again when they change. It returns a function that stops it. */
export type Show = (element: HTMLElement, root: ShadowRoot, site: string) => () => void;
