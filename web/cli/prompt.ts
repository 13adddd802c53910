import { createInterface } from "node:readline";
import type { OptionValues } from "../engine/options.js";
import type { KindText } from "../puzzles/contract.js";

/** Takes one puzzle a line from a terminal until Ctrl+D, or Ctrl+C at the prompt. */
export async function prompt(
  dialogue: NonNullable<KindText["prompt"]>,
  given: OptionValues,
  answer: (line: string, options: OptionValues) => Promise<unknown>,
): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  // Readline takes Ctrl+C for itself. A search that is running listens for it on the process.
  terminal.on("SIGINT", () => process.emit("SIGINT") || terminal.close());
  let options = given;
  const invite = () => {
    terminal.setPrompt(dialogue.label(options));
    terminal.prompt();
  };

  console.log(dialogue.welcome);
  invite();
  for await (const line of terminal) {
    const { sets, rest } = dialogue.read(line);
    options = { ...options, ...sets };
    if (rest.trim())
      await answer(line, options).catch((error: Error) => console.error(error.message));
    invite();
  }
  console.log();
}
