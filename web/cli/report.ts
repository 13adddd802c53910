// Prints answers, for people or as JSON, and works out the exit status.
import { once } from "node:events";
import { SingleBar } from "cli-progress";
import { type Kind, textOf, verdictOf } from "../engine/kinds.js";
import type { Outcome, Progress } from "../engine/slice.js";
import { words as shared } from "../engine/wording.js";
import { grouped } from "../puzzles/phrases.js";
import { words } from "./wording.js";

/** Quick answers never flash a progress bar. */
const quietMs = 200;

export class Report {
  answered = 0;
  private invalid = false;
  private stopped = false;
  private unwritten = "";
  private lastOnScreen = performance.now();
  private readonly bar = new SingleBar({
    format: (_, { progress }, { fraction, counts }) =>
      fraction === undefined ? counts : `[${"#".repeat(progress * 24).padEnd(24, "·")}] ${counts}`,
    clearOnComplete: true,
    linewrap: true,
  });

  constructor(
    private readonly kind: Kind,
    private readonly json: boolean,
  ) {}

  get exitStatus(): number {
    if (this.invalid) return 2;
    return this.stopped ? 3 : 0;
  }

  progress({ nodes, count, fraction }: Progress): void {
    if (!process.stderr.isTTY || performance.now() - this.lastOnScreen < quietMs) return;
    const counts = words.progress(grouped(this.answered), grouped(nodes), grouped(count));
    if (this.bar.isActive) this.bar.update(fraction ?? 0, { fraction, counts });
    else this.bar.start(1, fraction ?? 0, { fraction, counts });
  }

  async answer(answer: Outcome): Promise<void> {
    this.invalid ||= answer.status === "invalid";
    this.stopped ||= answer.status === "stopped";
    if (this.json) {
      this.write(JSON.stringify(answer));
    } else if (answer.status === "invalid") {
      const { line = 1, column = 1, message } = answer.error;
      this.flush();
      this.bar.stop();
      console.error(`${shared.place(line, column)}: ${message}`);
    } else if (textOf(this.kind).terse && answer.status !== "stopped") {
      this.write(textOf(this.kind).print(answer));
    } else {
      const { headline } = verdictOf(this.kind, answer);
      const body = textOf(this.kind)
        .print(answer)
        .replace(/^(?=.)/gm, "  ");
      const gap = this.answered > 0 ? "\n" : "";
      this.write(`${gap}${answer.puzzle}\n${headline}\n${body}`.trimEnd());
    }
    this.answered++;
    if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
  }

  finish(): void {
    this.flush();
    this.bar.stop();
  }

  /** A slice's answers go out in one write: a system call apiece costs more than solving them. */
  private write(text: string): void {
    if (!this.unwritten) setImmediate(() => this.flush());
    this.unwritten += `${text}\n`;
  }

  private flush(): void {
    if (!this.unwritten) return;
    if (process.stdout.isTTY) {
      this.bar.stop();
      this.lastOnScreen = performance.now();
    }
    process.stdout.write(this.unwritten);
    this.unwritten = "";
  }
}
