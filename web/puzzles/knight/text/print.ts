const fileOf = (index: number) => String.fromCharCode(97 + index);

/** The board numbered by move, then the route. A star marks where each treasure is collected. */
export function printed(puzzle: string, solution: string): string {
  const size = Number.parseInt(puzzle, 10);
  const treasures = new Set(puzzle.split(" "));
  const moves = new Map<string, string[]>();
  const route = solution.split(" ").map((square, move) => {
    const star = treasures.delete(square) ? "*" : "";
    moves.set(square, [...(moves.get(square) ?? []), `${move}${star}`]);
    return square + star;
  });

  const indices = [...Array(size).keys()];
  const rankAt = (rank: number) => [
    String(rank),
    ...indices.map((file) => moves.get(fileOf(file) + rank)?.join(",") ?? "."),
  ];
  // Stars hang to the right, so that the numbers line up.
  const rows = [...indices.map((row) => rankAt(size - row)), ["", ...indices.map(fileOf)]].map(
    (row) => row.map((cell) => (cell.endsWith("*") ? cell : `${cell} `)),
  );
  const width = (column: number) =>
    Math.max(3, ...rows.map((row) => row[column]?.length ?? 0), String(route.length).length + 1);
  const board = rows.map((row) =>
    row
      .map((cell, column) => cell.padStart(width(column)))
      .join(" ")
      .trimEnd(),
  );
  return [...board, "", route.join(" ").replace(/((?:\S+ ){15}\S+) /g, "$1\n")].join("\n");
}
