import { handOf, typeset, typesetNumber } from "../text/notation.js";
import { CardShape, cardHeight, cardWidth } from "./card.js";
import { placeIn } from "./table.js";
import { words } from "./wording.js";

const gap = 10;
const margin = 20;
const captionHeight = 44;

export function Picture({ puzzle, solution }: { puzzle: string; solution?: string }) {
  const hand = handOf(puzzle);
  const target = typesetNumber(hand.target);
  const caption = solution ? `${typeset(solution, puzzle)} = ${target}` : words.make(target);
  const pitch = cardWidth + gap;
  const width = Math.max(hand.numbers.length, 4) * pitch - gap + 2 * margin;
  const height = margin + cardHeight + captionHeight + gap;
  const firstX = (width - (hand.numbers.length - 1) * pitch) / 2;
  return (
    <svg class="hand-picture" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <rect class="felt" width={width} height={height} rx={14} />
      {hand.numbers.map((value, index) => (
        <g
          key={index}
          transform={`translate(${firstX + index * pitch} ${margin + cardHeight / 2})`}
        >
          <CardShape value={value} place={placeIn(hand, index)} />
        </g>
      ))}
      <text
        class="legend"
        x={width / 2}
        y={height - margin}
        font-size={Math.min(22, (1.8 * width) / caption.length)}
      >
        {caption}
      </text>
    </svg>
  );
}
