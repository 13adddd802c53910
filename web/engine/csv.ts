// A batch's answers as CSV that a spreadsheet leaves alone. Quoting is no defence: it still reads
// "=1+1" as a formula, "1/2" as a date, "007" as 7 and 81 digits as 15. So a cell goes as it is
// only if it is plainly text or a small whole number. Any other gets the apostrophe that marks
// text, which every kind's parser passes over.
import { words } from "./batch-wording.js";
import { type Kind, textOf } from "./kinds.js";
import type { Tallied } from "./tally.js";

/** Without the byte order mark, Excel takes UTF-8 for the local code page. */
export const csvHeader =
  "\uFEFFnumber,puzzle,result,solution,count,complete,moves,microseconds,error\r\n";

/** A word, four rows or more, or a number that is too short to be shown as 1.2E+11. */
const harmless = /^(?:[a-z]|(?:[\w.]+\/){3}|(?:0|[1-9]\d{0,10})?$)/i;

function cell(text: string): string {
  const marked = harmless.test(text) ? text : `'${text}`;
  if (!/[",;\t\r\n]/.test(marked)) return marked;
  // Where the comma is the decimal point, Excel starts a cell after any semicolon, quoted or not.
  return `"${marked.replace(/[;\t\r\n](?=[\s"]*[-=+@])/g, "$&'").replaceAll('"', '""')}"`;
}

/** A square grid on one line, as rows joined by `/`: that needs no mark, and is easier to read. */
function inRows(text: string): string {
  const cells = /^[\w.]*(?= |$)/.exec(text)?.[0].length ?? 0;
  const side = Math.sqrt(cells);
  if (side < 4 || !Number.isInteger(side)) return text;
  let rows = "";
  for (let end = side; end < cells; end += side) rows += `${text.slice(end - side, end)}/`;
  return rows + text.slice(cells - side);
}

/** One line, with its end. Times are whole because 1.5 is a date in some languages. */
export function csvRow(kind: Kind, number: number, result: string, answer: Tallied): string {
  if (answer.status === "invalid") {
    return `${number},,${result},,,,,,${cell(words.located(answer.error))}\r\n`;
  }
  const { puzzle, solutions, count, complete, moves = "", stats } = answer;
  // A kind that can be prompted for, a line at a time, has no grids.
  const written = textOf(kind).prompt ? cell : (text: string) => cell(inRows(text));
  const found = `${written(solutions[0] ?? "")},${cell(String(count))},${complete},${moves}`;
  return `${number},${written(puzzle)},${result},${found},${Math.round(stats.ms * 1000)},\r\n`;
}
