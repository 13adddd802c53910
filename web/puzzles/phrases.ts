// Small helpers for the catalogues.

export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

export const plural = (count: number | string, noun: string): string =>
  `${grouped(Number(count))} ${noun}${Number(count) === 1 ? "" : "s"}`;

export const duration = (ms: number): string =>
  ms < 1000 ? `${Math.max(ms, 0.1).toFixed(1)} ms` : `${(ms / 1000).toFixed(1)} s`;

/** A number too long to read at a glance keeps its two ends. */
export const brief = (number: string) =>
  number.length > 15 ? `${number.slice(0, 6)}…${number.slice(-6)}` : number;
