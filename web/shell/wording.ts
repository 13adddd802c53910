import { duration, grouped, plural } from "../puzzles/phrases.js";

export const words = {
  brand: "Puzzlewright",
  openOnPage: "Open in Puzzlewright",
  mode: { label: "Mode", values: { solve: "Solve", play: "Play" } },
  tools: {
    undo: "Undo",
    clear: "Clear",
    deal: "New",
    hint: "Hint",
    reveal: "Reveal",
    hide: "Hide",
    stop: "Stop",
  },
  options: "Options",
  searching: (count: number, nodes: number) => ({
    headline: "Searching…",
    detail: count > 0 ? `${plural(count, "solution")} so far` : `${plural(nodes, "node")} so far`,
  }),
  progress: "Search progress",
  empty: "Your turn",
  unreadable: "Cannot read that",
  correct: { headline: "Solved!", detail: "That is right. Well done." },
  wrong: "Not quite",
  refused: "Not that way",
  dealing: "Making a puzzle…",
  notDealt: "Nothing to deal",
  failed: {
    page: { headline: "The solver could not start", detail: "Your puzzle is kept." },
    widget: {
      headline: "The solver cannot run here",
      detail: "This site blocks workers or WebAssembly.",
    },
    reload: "Reload",
    open: "Open",
  },
  compare: {
    title: "Compare methods",
    limit: {
      label: "Time limit for each",
      values: { 2: "2 seconds", 10: "10 seconds", 60: "1 minute" },
    },
    measures: {
      nodes: "Work: nodes searched",
      ms: "Time",
      moves: "Route length",
      generated: "Positions generated",
      kept: "Positions kept",
      frontier: "Largest frontier",
    },
    value(
      measure: string,
      value?: number,
      run?: { reason?: string; optimal?: boolean; running?: boolean },
    ): string {
      if (value === undefined) return run && !run.running ? "none" : "…";
      if (measure === "moves") return `${grouped(value)}${run?.optimal ? ", shortest" : ""}`;
      return `${measure === "ms" ? duration(value) : grouped(value)}${run?.reason ? ", cut off" : ""}`;
    },
  },
  badWidget: "This puzzle cannot be shown",
  link: {
    newer: (version: string) =>
      `This link is of version “${version}”, which this page cannot read.`,
    missing: (part: string) => `It has no “${part}”. Was it cut short?`,
  },
};
