import { useLayoutEffect, useRef } from "preact/hooks";

/** For a grid whose one tab stop is its cursor: while the grid has the focus, the focus follows. */
export function useRovingFocus(...cursor: number[]) {
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!grid.current?.matches(":focus-within")) return;
    grid.current.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }, cursor);
  return grid;
}
