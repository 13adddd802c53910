import type { Spawn } from "./thread.js";

export const spawn: Spawn = (source, onFailure) => {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(url);
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    onFailure(event);
  });
  return {
    endpoint: worker,
    hold() {},
    terminate() {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
};
