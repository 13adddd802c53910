// The two controls that every board has: which rules, and how large.
import { Segments } from "../../../ui/controls.js";
import { Resizer } from "../../../ui/stepper.js";
import type { Rules } from "../text/index.js";
import { type Board, puzzleOf, resized } from "./board.js";
import { words } from "./wording.js";

const examples: Record<Rules, string> = {
  classic: "8",
  // From our own generator.
  regions: "AABBBCC/AABBBCC/AABBDCC/AEEEDCC/EEFFDCD/EGGGDCD/GGGGDDD rules=regions",
  cube: "4 rules=cube",
};

const largest: Record<Rules, number> = { classic: 100_000, regions: 26, cube: 32 };

interface Props {
  board: Board;
  edit(puzzle: string): void;
}

export const RulesChoice = ({ board, edit }: Props) => (
  <Segments<Rules>
    {...words.rules}
    value={board.rules}
    onChange={(rules) => rules === board.rules || edit(examples[rules])}
  />
);

export const SizeChoice = ({ board, edit }: Props) => (
  <Resizer
    value={board.size}
    min={1}
    max={largest[board.rules]}
    onChange={(size) => edit(puzzleOf(resized(board, size)))}
  >
    {words.size(board.size, board.rules === "cube")}
  </Resizer>
);
