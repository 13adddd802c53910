import { typesetNumber } from "../text/notation.js";

export const cardWidth = 70;
export const cardHeight = 98;

/** Spade, heart, club and diamond, each about 20 units across and centred on the origin. */
const suits = [
  "M0-11C3-6 9.5-3 9.5 2.5c0 5-6 6-8.5 2.5 0 3 1 5 3 6h-8c2-1 3-3 3-6-2.5 3.5-8.5 2.5-8.5-2.5C-9.5-3-3-6 0-11",
  "M0 10C-3 5-10 1-10-4.5c0-6 8-7.5 10-1 2-6.5 10-5 10 1C10 1 3 5 0 10",
  "M-2.5-1.5a5 5 0 1 1 5 0A5 5 0 1 1 1 4c0 3 1 6 3 7h-8c2-1 3-4 3-7a5 5 0 1 1-1.5-5.5",
  "M0-11Q3.5-5 8.5 0 3.5 5 0 11-3.5 5-8.5 0-3.5-5 0-11",
];

/** For 2 to 10: the heights of the pips in each side column, and in the middle one. */
const pipRows: Record<string, [side: number[], middle: number[]]> = {
  2: [[], [-1, 1]],
  3: [[], [-1, 0, 1]],
  4: [[-1, 1], []],
  5: [[-1, 1], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-0.5]],
  8: [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  9: [[-1, -1 / 3, 1 / 3, 1], [0]],
  10: [
    [-1, -1 / 3, 1 / 3, 1],
    [-2 / 3, 2 / 3],
  ],
};

const letters: Record<string, string> = { 1: "A", 11: "J", 12: "Q", 13: "K" };
export const rankOf = (value: string): string => letters[value] ?? value;

/** A long number takes a line for every six digits. */
function Numeral({ text, y, largest }: { text: string; y: number; largest: number }) {
  const lines = text.length > 7 ? text.split(/(?<=\d)(?=(?:\d{6})+$)/) : [text];
  const size = Math.min(largest, (1.8 * largest) / lines.length, 104 / Math.min(text.length, 7));
  return lines.map((line, index) => (
    <text key={index} y={y + size * (index - lines.length / 2 + 0.84)} font-size={size}>
      {typesetNumber(line)}
    </text>
  ));
}

function TileFace({ value }: { value: string }) {
  const [top = "", bottom] = value.split("/");
  if (!bottom) return <Numeral text={top} y={0} largest={34} />;
  return (
    <>
      <Numeral text={top} y={-22} largest={24} />
      <rect x={-18} y={-1} width={36} height={2} />
      <Numeral text={bottom} y={22} largest={24} />
    </>
  );
}

function CardFace({ value, suit }: { value: string; suit: number }) {
  const pip = (x: number, y: number, scale: number) => (
    <path
      d={suits[suit]}
      transform={`translate(${x} ${y}) scale(${scale} ${y > 0 ? -scale : scale})`}
    />
  );
  const [side, middle] = pipRows[value] ?? [[], []];
  return (
    <>
      {[0, 180].map((turn) => (
        <g key={turn} transform={`rotate(${turn})`}>
          <text x={-24} y={-30} font-size={19} letter-spacing={value === "10" ? -2 : 0}>
            {rankOf(value)}
          </text>
          {pip(-25, -21, 0.4)}
        </g>
      ))}
      {side.flatMap((y) => [pip(-9.5, y * 24, 0.56), pip(9.5, y * 24, 0.56)])}
      {middle.map((y) => pip(0, y * 24, 0.56))}
      {letters[value] && (
        // The game is played with what a letter is worth, so that takes the portrait's place.
        <>
          <rect class="frame" x={-16} y={-28} width={32} height={56} rx={3} />
          {pip(0, -19, 0.45)}
          <Numeral text={value} y={0} largest={25} />
          {pip(0, 19, 0.45)}
        </>
      )}
    </>
  );
}

interface Props {
  value: string;
  /** Its place in the hand, which picks its suit. Without one, it is a plain tile. */
  place?: number;
}

/** Centred on the origin, for use inside an SVG. */
export function CardShape({ value, place }: Props) {
  const suit =
    place !== undefined && (value in pipRows || value in letters) ? place % 4 : undefined;
  return (
    <g class={`card ${suit === undefined ? "tile" : suit % 2 ? "red" : "black"}`}>
      <rect
        class="stock"
        x={-cardWidth / 2}
        y={-cardHeight / 2}
        width={cardWidth}
        height={cardHeight}
        rx={7}
      />
      {suit === undefined ? <TileFace value={value} /> : <CardFace value={value} suit={suit} />}
    </g>
  );
}

export function Card({ label, ...props }: Props & { label: string }) {
  return (
    <svg
      viewBox={`${-cardWidth / 2} ${-cardHeight / 2} ${cardWidth} ${cardHeight}`}
      role="img"
      aria-label={label}
    >
      <CardShape {...props} />
    </svg>
  );
}
