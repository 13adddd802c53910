/** Writes each straight run of a move such as `B:RRD`. */
export const runs = (move: string, write: (way: string, cells: number) => string) =>
  (move.slice(2).match(/(.)\1*/g) ?? []).map((run) => write(run.charAt(0), run.length));

const signs: Record<string, string> = { U: "↑", D: "↓", L: "←", R: "→" };

export const arrows = (move: string) =>
  `${move[0]} ${runs(move, (way, cells) => `${signs[way]}${cells}`).join(" ")}`;
