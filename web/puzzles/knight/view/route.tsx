// What stands on the board: the treasures, the route numbered by move, and the knight.
import { cornerOf, On, outline, pitch } from "../../../ui/chessboard.js";
import { nameOf, type Square, squareOf } from "../../squares.js";
import type { Hunt } from "./hunt.js";
import { words } from "./wording.js";

const star = "M0-18 5.9-8.1 17.1-5.6 9.5 3.1 10.6 14.6 0 10-10.6 14.6-9.5 3.1-17.1-5.6-5.9-8.1z";
const horse =
  "M-10 16h23v-3C14-2 11-11 1-13L-1-17l-2 4-3-3v5L-14 0q-1 3 2 4t4-1l7-3C-1 5-9 7-10 13z";

/** The moves that land on each square. */
function visitsOf(route: string[]): Map<string, number[]> {
  const visits = new Map<string, number[]>();
  for (const [move, name] of route.entries()) visits.set(name, [...(visits.get(name) ?? []), move]);
  return visits;
}

export function describer(hunt: Hunt, route: string[], at: number, legal: string[] = []) {
  const visits = visitsOf(route);
  return (square: Square) => {
    const name = nameOf(square);
    return words.square({
      knight: name === route[at],
      treasure: hunt.treasures.includes(name),
      moves: visits.get(name),
      legal: legal.includes(name),
    });
  };
}

interface Props {
  hunt: Hunt;
  route: string[];
  /** How many moves the knight has made. */
  at: number;
  /** Treasures that cannot be reached. */
  lost?: string[];
  legal?: string[];
  hinted?: string;
}

export function Route({ hunt: { size, treasures }, route, at, lost, legal = [], hinted }: Props) {
  const centre = (name = "") => cornerOf(squareOf(name), size).map((edge) => edge + pitch / 2);
  const line = (names: string[]) => `M${names.map(centre).join("L")}`;
  const visits = visitsOf(route);
  const [x, y] = centre(route[at]);

  const mark = (name: string) => {
    const moves = visits.get(name) ?? [];
    const passed = (moves[0] ?? Infinity) <= at;
    const label = moves.length > 2 ? `${moves[0]}…` : moves.join("·");
    return (
      <On key={name} square={squareOf(name)} size={size} class={passed ? "stop passed" : "stop"}>
        {treasures.includes(name) ? <path class="treasure" d={star} /> : <circle r={11.5} />}
        {lost?.includes(name) && <path class="lost" d="M-6-6 6 6M6-6-6 6" />}
        <text y={4.5} style={{ fontSize: `${Math.min(13, 33 / (label.length + 0.4))}px` }}>
          {label}
        </text>
      </On>
    );
  };
  return (
    <g class="hunt">
      {hinted && <path class="hinted" d={outline([squareOf(hinted)], size)} />}
      <path class="ahead" d={line(route.slice(at))} />
      <path class="behind" d={line(route.slice(0, at + 1))} />
      {[...new Set([...treasures, ...route])].filter((name) => name !== route[at]).map(mark)}
      {legal.map((name) => (
        <On key={name} square={squareOf(name)} size={size}>
          <rect class="legal" x={-18} y={-18} width={36} height={36} rx={5} />
        </On>
      ))}
      <g
        class="horse"
        transform={`translate(${x} ${y})`}
        style={{ transform: `translate(${x}px, ${y}px)` }}
      >
        {treasures.includes(route[at] ?? "") && <circle class="treasure" r={18} />}
        <path d={horse} />
        <circle class="eye" cx={-4.5} cy={-6.5} r={1.3} />
      </g>
    </g>
  );
}
