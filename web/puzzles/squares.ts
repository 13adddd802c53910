// The names of a chessboard's squares.

/** Both count from 0, and a1 is at the bottom left. */
export interface Square {
  file: number;
  rank: number;
}

/** Past z come aa, ab and so on, as in a spreadsheet. */
export const fileName = (file: number): string =>
  file < 0 ? "" : fileName(Math.floor(file / 26) - 1) + String.fromCharCode(97 + (file % 26));

export const nameOf = ({ file, rank }: Square): string => `${fileName(file)}${rank + 1}`;

export function squareOf(name: string): Square {
  const [, letters = "", digits = ""] = /([a-z]+)(\d+)/.exec(name) ?? [];
  const file = [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 96, 0);
  return { file: file - 1, rank: Number(digits) - 1 };
}
