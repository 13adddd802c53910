// Small helpers for the Chinese catalogues.

export const duration = (ms: number): string =>
  ms < 1000 ? `${Math.max(ms, 0.1).toFixed(1)} 毫秒` : `${(ms / 1000).toFixed(1)} 秒`;

export const difficulties = { easy: "简单", medium: "中等", hard: "困难" };
