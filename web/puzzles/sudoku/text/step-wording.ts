// The grammar that steps are told in.
const nouns = ["row", "column", "box"];

export const words = {
  and: "and",
  or: "or",
  comma: ", ",
  /** A `sort` is 0 for a row, 1 for a column and 2 for a box. */
  unit: (sort: number, number: number) => `${nouns[sort]} ${number}`,
  units: (sort: number, numbers: string[]) =>
    `${nouns[sort]}${sort === 2 ? "es" : "s"} ${numbers.slice(0, -1).join(", ")} and ${numbers.at(-1)}`,
  mixedUnits: (names: string[]) => `${names.slice(0, -1).join(", ")} and ${names.at(-1)}`,
  is: (cell: string, digit: string) => `${cell} is ${digit}`,
  isNot: (cell: string, digit: string) => `${cell} is not ${digit}`,
  cannotBe: (cells: string, digits: string) => `${cells} cannot be ${digits}`,
  crossed: (count: number) => `the ${count} crossed candidates can go`,
};
