// Puts one question about one puzzle to a worker. The library and the views are both built on this.
import { askAll } from "./batch.js";
import type { Kind } from "./kinds.js";
import type { Settings } from "./options.js";
import { openSessions, type Session } from "./pool.js";
import { isSplit } from "./shares.js";
import { type Outcome, unpacker, type Watchers } from "./slice.js";

/** Text beyond this could only belong to a second puzzle, or to one that is too long. */
const longestText = 2 ** 20;

export async function ask<Fields>(
  kind: Kind,
  puzzle: string,
  settings: Settings,
  watchers: Watchers = {},
): Promise<Outcome<Fields>> {
  const lines = puzzle.slice(0, longestText);
  const single = { ...settings, single: "true" };
  if (isSplit(kind, settings)) {
    for await (const [answer] of askAll(kind, lines, single, watchers)) {
      return answer as Outcome<Fields>;
    }
  }
  const [{ send, end }] = (await openSessions(kind, 1)) as [Session];
  const unpack = unpacker(kind, watchers);
  let reply = await send({
    settings: single,
    lines,
    last: true,
    cancel: watchers.signal?.aborted,
  });
  const more = () => send({ cancel: watchers.signal?.aborted });
  const watched = watchers.onProgress ?? watchers.onSolutions;
  try {
    for (;;) {
      // The worker waits for a reply to be read only if a watcher might stop it on reading.
      const early = !watched && reply.state === "working" && more();
      const [answer] = unpack(reply);
      if (answer) return answer as Outcome<Fields>;
      reply = await (early || more());
    }
  } finally {
    end();
  }
}
