import { useMemo, useReducer } from "preact/hooks";

/** State that is forgotten as soon as any of `keys` changes. */
export function useUntil<T>(...keys: unknown[]): [T | undefined, (value: T | undefined) => void] {
  const box = useMemo<{ value?: T }>(() => ({}), keys);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const set = (value: T | undefined) => {
    box.value = value;
    redraw();
  };
  return [box.value, set];
}
