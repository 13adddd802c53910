import type { Technique } from "./step-phrases.js";

const naked = (name: string, count: string): Technique => ({
  title: `Naked ${name}`,
  about: `When ${count} cells of a row, column or box have only ${count} digits among them, they use those digits up. No other cell there can take one.`,
  tell: ({ pattern, units }, say) =>
    `Between them, ${say.cells(pattern)} must take ${say.digits(pattern)}, leaving none for the rest of ${say.units(units)}. So ${say.result}.`,
});

const hidden = (name: string, count: string): Technique => ({
  title: `Hidden ${name}`,
  about: `When ${count} digits fit in only ${count} cells of a row, column or box, they fill those cells. Nothing else can go in them.`,
  tell: ({ pattern, units }, say) =>
    `In ${say.units(units)}, ${say.digits(pattern)} fit only in ${say.cells(pattern)}, and will fill them. So ${say.result}.`,
});

const locked: Technique["tell"] = ({ pattern, units, covers }, say) =>
  `Wherever the ${say.digits(pattern)} of ${say.units(units)} goes, it is also the ${say.digits(pattern)} of ${say.units(covers)}. So ${say.result}.`;

export const basics: Record<string, Technique> = {
  "full-house": {
    title: "Last cell",
    about: "A row, column or box with one empty cell lacks just one digit, which goes there.",
    tell: ({ place, units }, say) =>
      `The only digit missing from ${say.units(units)} is ${say.digits(place)}, so it goes in ${say.cells(place)}.`,
  },
  "hidden-single": {
    title: "Hidden single",
    about:
      "Every row, column and box needs each digit. If a digit is shut out of all of its cells but one, it goes in that one.",
    tell: ({ place, units }, say) =>
      `The only place left for ${say.digits(place)} in ${say.units(units)} is ${say.cells(place)}.`,
  },
  "naked-single": {
    title: "Naked single",
    about: "When every digit but one is ruled out of a cell, the cell takes that one.",
    tell: ({ place }, say) =>
      `Every other digit is ruled out of ${say.cells(place)}, so it is ${say.digits(place)}.`,
  },
  pointing: {
    title: "Pointing",
    about:
      "When a digit’s places in a box all lie on one line, the line gets that digit from the box. The rest of the line cannot have it.",
    tell: locked,
  },
  claiming: {
    title: "Claiming",
    about:
      "When a digit’s places on a line all lie in one box, the box gets that digit from the line. The rest of the box cannot have it.",
    tell: locked,
  },
  "naked-pair": naked("pair", "two"),
  "hidden-pair": hidden("pair", "two"),
  "naked-triple": naked("triple", "three"),
  "hidden-triple": hidden("triple", "three"),
  "naked-quad": naked("quad", "four"),
  "hidden-quad": hidden("quad", "four"),
};

export const trial: Technique = {
  title: "Trial",
  about: "A guess. When no technique applies, a digit is tried and followed to the end by search.",
  tell: ({ place }, say) =>
    `No technique applies here, so this is a guess: trying ${say.digits(place)} in ${say.cells(place)} leads to a solution.`,
};
