// The bar on a terminal: how far the batch has got or, if it is one puzzle, how far its search has.
import { SingleBar } from "cli-progress";
import type { Progress } from "../engine/slice.js";
import type { Tally } from "../engine/tally.js";
import type { Input } from "./input.js";
import { words } from "./wording.js";

/** Quick answers never flash a bar. */
const quietMs = 200;
const redrawMs = 100;
const width = 24;

const filled = (fraction: number) => "#".repeat(fraction * width).padEnd(width, "·");

/** For work of unknown length: a block that goes to and fro. */
function roaming(): string {
  const travel = width - 3;
  const step = Math.floor(performance.now() / redrawMs) % (2 * travel);
  return `${"·".repeat(travel - Math.abs(travel - step))}###`.padEnd(width, "·");
}

export class ProgressBar {
  private search?: Progress;
  private quietUntil = performance.now() + quietMs;
  private readonly timer = setInterval(() => this.draw(), redrawMs).unref();
  private readonly bar = new SingleBar({
    format: () => this.line(),
    clearOnComplete: true,
    linewrap: true,
  });

  constructor(
    private readonly tally: Tally,
    private readonly input: Input,
  ) {
    process.once("exit", this.end);
  }

  /** News of a search that lasts, or nothing once it is answered. */
  follow(search?: Progress): void {
    this.search = search;
  }

  /** Keeps the bar out of the way of something written to the terminal, and under it. */
  aside(write: () => void): void {
    const stays = this.bar.isActive && this.input.unattended;
    this.bar.stop();
    write();
    if (stays) this.draw();
    if (!this.input.unattended) this.quietUntil = performance.now() + quietMs;
  }

  readonly end = (): void => {
    clearInterval(this.timer);
    this.bar.stop();
    process.off("exit", this.end);
  };

  private draw(): void {
    if (!process.stderr.isTTY || performance.now() < this.quietUntil) return;
    if (!this.search && !(this.input.unattended && this.tally.puzzles > 1)) this.bar.stop();
    else if (this.bar.isActive) this.bar.update(0);
    else this.bar.start(1, 0);
  }

  private line(): string {
    const { search, tally } = this;
    const { gauge } = this.input;
    const many = gauge ? gauge.total !== 1 : tally.puzzles > 0;
    const fraction = gauge && many ? gauge.fraction(tally.puzzles) : search?.fraction;
    const parts = [
      gauge && many && words.progress.percent(fraction ?? 0),
      many && words.progress.answered(tally.puzzles, gauge?.total),
      search && words.progress.search(search.nodes, search.count),
    ];
    const bar = fraction === undefined ? roaming() : filled(fraction);
    return `[${bar}] ${parts.filter(Boolean).join(", ")}`;
  }
}
