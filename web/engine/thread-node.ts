import { Worker } from "node:worker_threads";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import type { Spawn } from "./thread.js";

const prelude = 'const self = require("node:worker_threads").parentPort;';

export const spawn: Spawn = (source, onFailure) => {
  // The parent's flags must not be inherited: --input-type=module would take `require` away.
  const worker = new Worker(prelude + source, { eval: true, execArgv: [] });
  worker.on("error", onFailure).on("exit", onFailure);
  return {
    endpoint: nodeEndpoint(worker),
    hold: (held) => (held ? worker.ref() : worker.unref()),
    terminate: () => worker.terminate(),
  };
};
