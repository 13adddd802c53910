// The pieces that steps are told with.
import { symbolOf } from "./cells.js";
import type { Candidate, Step } from "./step.js";

export function listed(items: string[], last = "and"): string {
  const distinct = [...new Set(items)];
  const final = distinct.pop() ?? "";
  return distinct.length > 0 ? `${distinct.join(", ")} ${last} ${final}` : final;
}

export function phrases(step: Step, side: number) {
  const cell = (at: number) => `r${Math.floor(at / side) + 1}c${(at % side) + 1}`;
  const cells = (list: Candidate[], last?: string) =>
    listed(
      list.map((each) => cell(each.cell)),
      last,
    );
  const digits = (list: Candidate[], last?: string) =>
    listed(list.map(({ digit }) => symbolOf(digit)).sort(), last);

  /** "box 2", "rows 1 and 5", or "row 1 and column 5". */
  function units(list: number[], last?: string): string {
    const nouns = list.map((unit) => ["row", "column", "box"][Math.floor(unit / side)]);
    const numbers = list.map((unit) => String((unit % side) + 1));
    if (list.length < 2 || new Set(nouns).size > 1) {
      return listed(
        nouns.map((noun, index) => `${noun} ${numbers[index]}`),
        last,
      );
    }
    return `${nouns[0] === "box" ? "boxes" : `${nouns[0]}s`} ${listed(numbers, last)}`;
  }

  const { place, remove } = step;
  const struck = new Set(remove.map((each) => each.cell)).size;
  const alike = struck === 1 || new Set(remove.map((each) => each.digit)).size === 1;
  const removal =
    alike && struck <= 4
      ? `${cells(remove)} cannot be ${digits(remove, "or")}`
      : `the ${remove.length} crossed candidates can go`;
  return {
    cell,
    cells,
    digits,
    units,
    /** The conclusion, as a clause: "r1c2 is 5", "r1c2 and r1c3 cannot be 5". */
    result: place.length > 0 ? `${cells(place)} is ${digits(place)}` : removal,
  };
}

/** What the drawing would show that the text refers to, for a reader who has only text. */
export function undrawn(step: Step, side: number): string[] {
  const { cell } = phrases(step, side);
  const fact = (about: Candidate, holds: boolean) =>
    `${cell(about.cell)}${holds ? "=" : "≠"}${symbolOf(about.digit)}`;
  const arrows = step.links.map(
    ({ from, to, strong }) => `${fact(from, !strong)} → ${fact(to, strong)}`,
  );
  return [
    ...(step.text.includes("arrows") ? [`Arrows: ${arrows.join(", ")}`] : []),
    ...(step.text.includes("crossed")
      ? [`Crossed: ${step.remove.map((gone) => fact(gone, false)).join(", ")}`]
      : []),
  ];
}

export interface Technique {
  title: string;
  /** The idea in general, in two or three sentences. */
  about: string;
  /** This instance, in a sentence or two. */
  tell(step: Step, say: ReturnType<typeof phrases>): string;
}
