export const duration = (ms) =>
  ms < 1 ? `${(ms * 1000).toPrecision(3)} µs` : `${Number(ms.toPrecision(3))} ms`;

export const ratio = (ours, theirs) => `${(ours / theirs).toPrecision(2)}×`;

export const row = (name, figure, remarks = []) =>
  console.log(`  ${name.padEnd(48)}${figure.padStart(10)}   ${remarks.join(", ")}`.trimEnd());
