const options = { countAll: true, limit: 0 };
const count = (size, against) => ({
  name: `count ${size}×${size}`,
  puzzles: [`${size}`],
  options,
  ...against,
});

export const tasks = [
  count(10, { baselines: ["backtrack", "permutations"] }),
  count(16, { peer: "kluev" }),
  count(17, { peer: "kluev", shared: true }),
];

export const endless = { puzzle: "24", options };
