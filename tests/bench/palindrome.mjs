const longest = "1234567890".repeat(1000);

export const tasks = [{ name: "10,000 digits", puzzles: [longest], baselines: ["halving"] }];
export const endless = { puzzle: longest, options: { algorithm: "halving" } };
