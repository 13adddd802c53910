// Puts one question about one puzzle to a worker. The library and the views are both built on this.
import type { InvalidAnswer, SearchAnswer } from "../puzzles/contract.js";
import { type CodedProblem, type Kind, worded } from "./kinds.js";
import type { Settings } from "./options.js";
import { openSessions, type Session } from "./pool.js";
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
  return answers.map((answer) =>
    answer.status === "invalid" ? { ...answer, error: worded(kind, answer.error) } : answer,
  );
}

/** Text beyond this could only belong to a second puzzle, or to one that is too long. */
const longestText = 2 ** 20;

export async function ask<Fields>(
  kind: Kind,
  puzzle: string,
  settings: Settings,
  watchers: Watchers = {},
): Promise<Outcome<Fields>> {
  const [{ send, end }] = (await openSessions(kind, 1)) as [Session];
  let reply = await send({
    settings: { ...settings, single: "true", stream: String(Boolean(watchers.onSolutions)) },
    lines: puzzle.slice(0, longestText),
    last: true,
    cancel: watchers.signal?.aborted,
  });
  try {
    for (;;) {
      const [answer] = unpack(kind, reply, watchers);
      if (answer) return answer as Outcome<Fields>;
      reply = await send({ cancel: watchers.signal?.aborted });
    }
  } finally {
    end();
  }
}
