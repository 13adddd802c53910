import { useLayoutEffect, useRef } from "preact/hooks";

const usable = (control: Element) =>
  control.getClientRects().length > 0 && !control.matches(":disabled");
const nameOf = (control: Element) =>
  `${control.parentElement?.ariaLabel} ${control.ariaLabel ?? control.textContent}`;

/** Its namesake, or else the board, its keys, or any control. Never a field, which would bring up a
 * phone's keyboard. */
function heirWithin(area: Element, lost: Element) {
  const controls = [...area.querySelectorAll<HTMLElement>('button, summary, [tabindex="0"]')];
  const heirs = controls.filter(usable);
  return (
    heirs.find((heir) => nameOf(heir) === nameOf(lost)) ??
    heirs.find((heir) => heir.closest(".board, .keys")) ??
    heirs[0]
  );
}

/** When the control that has the focus is removed, hidden or disabled, a neighbour takes over. */
export function useKeptFocus() {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const area = ref.current as HTMLElement;
    /** The control and its ancestors, which it forgets once it is removed. */
    let line: Element[] = [];
    area.addEventListener("focusin", (event) => {
      const path = event.composedPath() as Element[];
      line = path.slice(0, path.indexOf(area) + 1);
    });
    const watcher = new MutationObserver(() => {
      const [held, ...ancestors] = line;
      if (!held || held.matches(":focus:not(:disabled, [hidden] *)")) return;
      line = [];
      if (usable(held) || !(held.matches(":focus") || document.activeElement === document.body))
        return;
      const heir = ancestors.map((ancestor) => heirWithin(ancestor, held)).find(Boolean);
      heir?.focus({ preventScroll: true });
      if (heir?.matches(":focus-visible")) heir.scrollIntoView({ block: "nearest" });
    });
    watcher.observe(area, {
      subtree: true,
      childList: true,
      attributeFilter: ["disabled", "hidden"],
    });
    // A control that was left for nothing in particular is no longer held.
    area.addEventListener("focusout", () =>
      setTimeout(() => {
        if (!area.matches(":focus-within") && document.hasFocus()) line = [];
      }),
    );
    return () => watcher.disconnect();
  }, []);
  return ref;
}
