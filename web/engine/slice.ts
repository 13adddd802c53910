// What one slice of a worker's time brings back: answers, and news of the search in hand.
import type { InvalidAnswer, SearchAnswer } from "../puzzles/contract.js";
import { type CodedProblem, type Kind, textOf, worded } from "./kinds.js";
import type { Reply } from "./worker.js";

export interface Progress {
  nodes: number;
  count: number;
  /** How much of the search is done, from 0 to 1, when that can be told. */
  fraction?: number;
}

export interface Watchers {
  /** Stops the search, which still answers with what it found. */
  signal?: AbortSignal;
  /** Called about every 10 ms during a search that lasts longer than that. */
  onProgress?: (progress: Progress) => void;
  /** Called with the solutions found since the last call, during a search that lasts. */
  onSolutions?: (solutions: string[]) => void;
}

export type Outcome<Fields = unknown> = InvalidAnswer | (SearchAnswer & Fields);

interface Slice {
  answers: (SearchAnswer | (Omit<InvalidAnswer, "error"> & { error: CodedProblem }))[];
  progress?: Progress & { solutions: string[] };
}

const decoder = new TextDecoder();

/** Passes a slice's progress to the watchers, and returns its answers. */
export function unpack(kind: Kind, reply: Reply, watchers: Watchers): Outcome[] {
  const { answers, progress }: Slice = JSON.parse(decoder.decode(reply.json));
  if (progress) {
    const { solutions, ...counts } = progress;
    if (solutions.length > 0) watchers.onSolutions?.(solutions);
    watchers.onProgress?.(counts);
  }
  const { finish } = textOf(kind);
  return answers.map((answer) => {
    if (answer.status === "invalid") return { ...answer, error: worded(kind, answer.error) };
    finish?.(answer);
    return answer;
  });
}
