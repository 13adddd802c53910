#!/usr/bin/env node
import { open } from "node:fs/promises";
import { generate, type Kind, type Source, solveAll } from "../engine/index.js";
import { kindNamed, textOf } from "../engine/kinds.js";
import type { OptionValues } from "../engine/options.js";
import { help, type Invocation, readArguments } from "./arguments.js";
import { prompt } from "./prompt.js";
import { Report } from "./report.js";
import { words } from "./wording.js";

/** Ctrl+C stops the search and still prints what it found. */
async function answerAll(kind: Kind, source: Source, { own, options }: Omit<Invocation, "text">) {
  const report = new Report(kind, own.json ?? false);
  const stopper = new AbortController();
  const stop = () => stopper.abort();
  process.once("SIGINT", stop);
  const answers = solveAll(kind, source, {
    ...options,
    signal: stopper.signal,
    onProgress: (progress) => report.progress(progress),
  });
  try {
    for await (const answer of answers) await report.answer(answer);
  } finally {
    process.off("SIGINT", stop);
    report.finish();
  }
  if (stopper.signal.aborted) return report.exitStatus || 3;
  if (report.answered === 0) throw new TypeError(words.noPuzzle);
  return report.exitStatus;
}

async function printGenerated(kind: Kind, count: number, options: OptionValues) {
  for (let i = 0; i < count; i++) {
    const seed = options.seed === undefined ? undefined : Number(options.seed) + i;
    console.log((await generate(kind, { ...options, seed } as never)).puzzle);
  }
  return 0;
}

async function main([name, ...args]: string[]): Promise<number> {
  if (name === undefined || ["--help", "-h"].includes(name)) {
    console.log(help());
    return name ? 0 : 2;
  }
  const kind = kindNamed(name);
  const invocation = readArguments(kind, args);
  const { own, options, text } = invocation;
  if (own.help) {
    console.log(help(kind));
    return 0;
  }
  if (own.generate !== undefined) {
    if (text || own.file) throw new TypeError(words.textAndGenerate);
    return printGenerated(kind, own.generate, options);
  }
  if (text && own.file) throw new TypeError(words.textAndFile);
  if (text) return answerAll(kind, text, invocation);
  if (!own.file && process.stdin.isTTY) {
    const dialogue = textOf(kind).prompt;
    if (dialogue) {
      await prompt(dialogue, options, (line, now) => answerAll(kind, line, { own, options: now }));
      return 0;
    }
    console.error(words.waiting);
  }
  const input = own.file ? (await open(own.file)).createReadStream() : process.stdin;
  return answerAll(kind, input, invocation).finally(() => input.destroy());
}

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  process.exit(error.code === "EPIPE" ? 0 : 1);
});

process.exitCode = await main(process.argv.slice(2)).catch((error: NodeJS.ErrnoException) => {
  console.error(`puzzlewright: ${error.message}`);
  return error instanceof TypeError || error instanceof RangeError || error.syscall ? 2 : 1;
});
