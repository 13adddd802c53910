// Solve and Play on a flat board, with regions or without.
import { useMemo, useState } from "preact/hooks";
import { Chessboard, ChessDrawing, squaresOf } from "../../../ui/chessboard.js";
import { Button } from "../../../ui/controls.js";
import { Pager } from "../../../ui/stepper.js";
import { useQuestion } from "../../../ui/use-question.js";
import { useUntil } from "../../../ui/use-until.js";
import { nameOf, type Square, squareOf } from "../../squares.js";
import { queensOf } from "../text/squares.js";
import { type Board, boardOf, puzzleOf, toggled, wordsOf } from "./board.js";
import { describer, Pieces, type Position } from "./pieces.js";
import { Brushes, cellOf, Ground } from "./regions.js";
import type { FlatHint, FlatReading, Playing, Solving } from "./replies.js";
import { RulesChoice, SizeChoice } from "./setup.js";
import { words } from "./wording.js";

interface FlatProps extends Omit<Position, "size" | "given"> {
  board: Board;
  onPress?(square: Square): void;
  paints?: boolean;
}

function Flat({ board: { size, given, regions }, onPress, paints, ...marks }: FlatProps) {
  const position = { size, given: given.map(squareOf), ...marks };
  const contents = describer(position);
  const describe = (square: Square) =>
    words.inRegion(regions?.[cellOf(square, size)], contents(square));
  return (
    <Chessboard
      size={size}
      label={words.board}
      ground={regions && <Ground size={size} regions={regions} lettered={paints} />}
      describe={describe}
      onPress={onPress}
      paints={paints}
    >
      <Pieces {...position} />
    </Chessboard>
  );
}

export function FlatPicture({ puzzle, solution }: { puzzle: string; solution?: string }) {
  const { size, given, regions } = boardOf(puzzle);
  return (
    <ChessDrawing size={size} ground={regions && <Ground size={size} regions={regions} />}>
      <Pieces size={size} given={given.map(squareOf)} added={queensOf(solution)} />
    </ChessDrawing>
  );
}

function Painter({ puzzle, edit, onDone }: Solving & { onDone(): void }) {
  const board = boardOf(puzzle);
  const { size, regions = "" } = board;
  const [brush, setBrush] = useState("A");
  const paint = (square: Square) => {
    const cell = cellOf(square, size);
    const painted = regions.slice(0, cell) + brush + regions.slice(cell + 1);
    if (painted !== regions) edit(puzzleOf({ ...board, regions: painted }));
  };
  return (
    <>
      <Flat board={board} onPress={paint} paints />
      <div class="keys">
        <Brushes size={size} regions={regions} brush={brush} onChange={setBrush} />
        <div class="beside">
          <SizeChoice board={board} edit={edit} />
          <Button primary onClick={onDone}>
            {words.done}
          </Button>
        </div>
      </div>
    </>
  );
}

/** The shell's `picked` is the solution on show. Browsing past those listed lists more. */
export function FlatSolve(props: Solving) {
  const { puzzle, options, answer, solutions, picked = 0, pick, searchWith, edit, locked } = props;
  const board = boardOf(puzzle);
  const [painting, setPainting] = useState(false);
  const solution = solutions[picked];
  const added = useMemo(() => queensOf(solution), [solution]);
  if (!painting && !locked && new Set(board.regions).size === 1 && board.size > 1)
    setPainting(true);
  if (painting && board.regions) return <Painter {...props} onDone={() => setPainting(false)} />;

  const total = answer?.complete ? answer.count : undefined;
  const browse = (index: number) => {
    if (index >= solutions.length) searchWith({ limit: 2 * index + Number(options.limit) });
    pick(index);
  };
  const place = (square: Square) =>
    edit(puzzleOf({ ...board, given: toggled(board.given, nameOf(square)) }));
  return (
    <>
      <Flat
        board={board}
        added={added}
        clashes={(props.reading as FlatReading | undefined)?.clashes}
        onPress={locked || board.regions ? undefined : place}
      />
      <div class="keys">
        <div class="beside">
          {total !== 1 && (
            <Pager
              value={picked}
              min={0}
              max={answer ? (total ?? Infinity) - 1 : 0}
              onChange={browse}
            >
              {words.browsing(picked, total)}
            </Pager>
          )}
          {locked ||
            (board.regions ? (
              <Button onClick={() => setPainting(true)}>{words.paint}</Button>
            ) : (
              <SizeChoice board={board} edit={edit} />
            ))}
        </div>
        {locked || <RulesChoice board={board} edit={edit} />}
      </div>
    </>
  );
}

/** The first hint shows where to look, and the second the square. */
function hinted(
  { size, regions }: Board,
  { place, remove, unit = "rank" }: FlatHint,
  grade: number,
) {
  if (!place || grade > 1) return [place ?? remove ?? []].flat();
  const unitOf = (square: Square) =>
    unit === "region" ? regions?.[cellOf(square, size)] : square[unit];
  return squaresOf(size).filter((square) => unitOf(square) === unitOf(place));
}

export function FlatPlay({ puzzle, attempt, setAttempt, edit, grade, ...replies }: Playing) {
  const board = boardOf(puzzle);
  const reading = replies.reading as FlatReading | undefined;
  const mine = wordsOf(attempt);
  const press = (square: Square) => {
    const name = nameOf(square);
    if (!board.given.includes(name)) setAttempt(toggled(mine, name).join(" "));
  };
  return (
    <>
      <Flat
        board={board}
        added={mine.map(squareOf)}
        clashes={reading?.clashes}
        attacked={reading?.attacked}
        hinted={replies.hint && hinted(board, replies.hint as FlatHint, grade)}
        onPress={press}
      />
      <div class="keys">
        <Completable puzzle={puzzle} attempt={attempt} />
        <RulesChoice board={board} edit={edit} />
      </div>
    </>
  );
}

/** Answers yes or no, and gives nothing else away. */
function Completable({ puzzle, attempt }: { puzzle: string; attempt: string }) {
  const [asked, ask] = useUntil<boolean>(puzzle, attempt);
  const { reply } = useQuestion<FlatHint>("queens", asked ? puzzle : undefined, {
    question: "hint",
    attempt,
    timeoutMs: 5000,
  });
  return (
    <div class="key-line">
      <p role="status">{asked && words.completable(reply)}</p>
      <Button onClick={() => ask(true)}>{words.askCompletable}</Button>
    </div>
  );
}
