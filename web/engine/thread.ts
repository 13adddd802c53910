import type { Endpoint } from "comlink";

/** A worker, in a browser or in Node. The import "#thread" supplies `spawn` for the one in use. */
export interface Thread {
  endpoint: Endpoint;
  /** Whether the process should wait for this worker rather than exit. */
  hold(held: boolean): void;
  terminate(): void;
}

export type Spawn = (source: string, onFailure: (cause: unknown) => void) => Thread;
