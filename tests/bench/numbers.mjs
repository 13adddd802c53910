const all = { limit: Infinity };
const algebraic = { ...all, distinct: "algebraic" };
const textbook = ["split", "subsets", "combine"];

const ranks = Array.from({ length: 13 }, (_, index) => index + 1);
const longer = (hands) =>
  hands.flatMap((hand) => ranks.slice(hand.at(-1) - 1).map((rank) => [...hand, rank]));
const hands = longer(longer(longer(ranks.map((rank) => [rank]))));

const one = (name, puzzle, options, more) => ({ name, puzzles: [puzzle], options, ...more });
const rivals = { baselines: textbook, peer: "inrust" };

export const tasks = [
  {
    name: "All 1,820 four-card hands",
    puzzles: hands.map((hand) => `${hand.join(" ")} = 24`),
    options: all,
    ...rivals,
  },
  one("All of 3 5 8 13 21 34 55, player", "3 5 8 13 21 34 55 = 24", all, { peer: "inrust" }),
  one("All of 3 5 8 13 21 34 55, algebraic", "3 5 8 13 21 34 55 = 24", algebraic, rivals),
  one("Prove 1..8 cannot make 7187", "1 2 3 4 5 6 7 8 = 7187", all, { peer: "inrust" }),
  one("One solution of 1..10 = 231050", "1 2 3 4 5 6 7 8 9 10 = 231050", { limit: 1 }),
  one("Prove 1..10 cannot make 231051, in 1 GiB", "1 2 3 4 5 6 7 8 9 10 = 231051", {
    memoryMib: 1024,
  }),
];
export const endless = { puzzle: "1 2 3 4 5 6 7 8 9 10", options: { countAll: true } };
