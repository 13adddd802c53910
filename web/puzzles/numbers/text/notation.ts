// Canonical text, taken apart for drawing and set in proper type.

export type Rules = "all" | "whole" | "countdown";

export interface Hand {
  numbers: string[];
  target: string;
  rules: Rules;
}

/** One line of working. */
export interface Step {
  left: string;
  op: string;
  right: string;
  value: string;
}

export function handOf(puzzle: string): Hand {
  const [, numbers = "", target = "24", rules = "all"] =
    /^(.*?) ?(?:= (\S*))? ?(?:rules=(\w+))?$/.exec(puzzle) ?? [];
  return { numbers: numbers.split(" ").filter(Boolean), target, rules: rules as Rules };
}

export function puzzleOf({ numbers, target, rules }: Hand): string {
  const parts = [...numbers, target !== "24" && `= ${target}`, rules !== "all" && `rules=${rules}`];
  return parts.filter(Boolean).join(" ");
}

export const signs: Record<string, string> = { "+": "+", "-": "−", "*": "×", "/": "÷" };

export const typesetNumber = (number: string): string => number.replace("-", "−");

/** `(1/2)` is an input to leave alone if the hand holds it, and otherwise a division. */
export function typeset(expression: string, puzzle: string): string {
  const { numbers } = handOf(puzzle);
  const spaced = (text: string) => text.replace(/[-+*/]/g, (op) => ` ${signs[op]} `);
  return expression.replace(/\((-?\d+(?:\/\d+)?)\)|[-+*/]/g, (token, input) =>
    numbers.includes(input) ? typesetNumber(token) : spaced(token),
  );
}

export function typesetOperation({ left, op, right }: Omit<Step, "value">): string {
  const operand = (number: string) => typesetNumber(/\D/.test(number) ? `(${number})` : number);
  return `${operand(left)} ${signs[op]} ${operand(right)}`;
}

export const typesetStep = (step: Step): string =>
  `${typesetOperation(step)} = ${typesetNumber(step.value)}`;
