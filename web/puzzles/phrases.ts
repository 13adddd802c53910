// Small helpers for the English catalogues.

export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

export const plural = (count: number | string, noun: string): string =>
  `${grouped(Number(count))} ${noun}${Number(count) === 1 ? "" : "s"}`;
