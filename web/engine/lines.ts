// Regroups any input into runs of whole lines, so that where its chunks break cannot matter.

type Chunk = string | Uint8Array;
export type Source = string | Iterable<Chunk> | AsyncIterable<Chunk> | ReadableStream<Chunk>;

/** Enough for a slice of work on the easiest puzzles. */
const runLength = 2 ** 18;

/** The core refuses a line far shorter than this, so the rest of it need not be kept. */
const longestLine = 2 ** 20;

export const isSource = (source: unknown): source is Source =>
  [Symbol.iterator, Symbol.asyncIterator, "getReader"].some((key) => key in Object(source));

async function* chunksOf(source: Source): AsyncGenerator<Chunk> {
  if (typeof source === "string" || source instanceof Uint8Array) {
    yield source;
  } else if ("getReader" in source) {
    // Safari cannot iterate over a stream.
    const reader = source.getReader();
    try {
      for (let read = await reader.read(); !read.done; read = await reader.read()) yield read.value;
    } finally {
      await reader.cancel();
    }
  } else {
    yield* source;
  }
}

async function* runsOf(source: Source): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let partial = "";
  for await (const chunk of chunksOf(source)) {
    const text = typeof chunk === "string" ? chunk : decoder.decode(chunk, { stream: true });
    for (let start = 0; start < text.length; start += runLength) {
      const piece = text.slice(start, start + runLength);
      if (partial.length > longestLine && !/[\r\n]/.test(partial.at(-1) + piece)) continue;
      const run = partial + piece;
      // A final CR may be the first half of a CRLF.
      const lf = run.lastIndexOf("\n") + 1;
      const end = lf + run.slice(lf, -1).lastIndexOf("\r") + 1;
      partial = run.slice(end);
      if (end > 0) yield run.slice(0, end);
    }
  }
  yield partial + decoder.decode();
}

export function wholeLines(source: Source): ReadableStream<string> {
  const runs = runsOf(source);
  return new ReadableStream({
    async pull(stream) {
      const run = await runs.next();
      if (run.done) stream.close();
      else stream.enqueue(run.value);
    },
    async cancel() {
      await runs.return(undefined);
    },
  });
}
