/** The same hunts on every run, from Park and Miller's generator. */
function hunts(count, size, treasures) {
  let state = size * treasures;
  const below = (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  return Array.from({ length: count }, () => {
    const squares = new Set();
    while (squares.size <= treasures) {
      squares.add(String.fromCharCode(97 + below(size)) + (1 + below(size)));
    }
    const [start, ...rest] = squares;
    return `${size} ${start}: ${rest.join(" ")}`;
  });
}

const bothWays = (name, puzzles) => [
  { name, puzzles },
  { name: `${name}, no revisits`, puzzles, options: { revisit: false } },
];

export const tasks = [
  {
    name: "six treasures",
    puzzles: Array(500).fill("8 a8: a2 b1 b2 b3 c4 e6"),
    baselines: ["dfs"],
    alone: true,
  },
  ...bothWays("20 treasures, 26×26", hunts(10, 26, 20)),
  ...bothWays(
    "21 to 63 treasures, 8×8",
    [21, 28, 35, 42, 49, 56, 63].flatMap((treasures) => hunts(20, 8, treasures)),
  ),
  ...bothWays("a tour of 26×26", ["26 a1: all"]),
];

export const endless = { puzzle: hunts(1, 26, 260)[0] };
