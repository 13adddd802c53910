// Play: judges the attempt after every move, and fetches hints.
import { useLayoutEffect } from "preact/hooks";
import type { Judgement } from "../engine/index.js";
import { type CodedProblem, type Kind, worded } from "../engine/kinds.js";
import type { SearchAnswer } from "../puzzles/contract.js";
import { useQuestion } from "../ui/use-question.js";
import { useUntil } from "../ui/use-until.js";
import type { BoardProps, Message } from "../ui/view.js";
import type { Work } from "./desk.js";
import { viewOf } from "./views.js";
import { words } from "./wording.js";

interface Game {
  kind: Kind;
  work: Work;
  board: BoardProps<unknown, SearchAnswer>;
  /** The core's reading of this very attempt, while the game is on. */
  reading?: { puzzle: string };
  onFound(found: string[]): void;
}

export function usePlay({
  kind,
  work: { attempt, options, found },
  board,
  reading,
  onFound,
}: Game) {
  const view = viewOf(kind);
  const puzzle = reading?.puzzle;
  const [grade = 0, setGrade] = useUntil<number>(puzzle, attempt);
  const submission = reading ? view.submission(attempt, reading.puzzle, reading) : "";
  const judging = useQuestion<{ verdict: Judgement["status"]; fault: CodedProblem }>(kind, puzzle, {
    question: "check",
    attempt: submission,
  });
  const judged = judging.reply;
  const hint = useQuestion(kind, grade > 0 ? puzzle : undefined, {
    ...options,
    question: "hint",
    attempt,
  });

  const correct = judged?.verdict === "correct";
  useLayoutEffect(() => {
    if (correct && !found.includes(submission)) onFound([...found, submission]);
  }, [correct, submission]);

  function message(): Message | undefined {
    if (!judged || hint.progress) return undefined;
    if (correct) return { tone: "good", ...words.correct, ...view.progress(board) };
    if (hint.reply && !hint.reply.reason) {
      return { tone: "hint", ...view.wordHint(hint.reply, grade, board) };
    }
    const fault = worded(kind, judged.fault);
    if (judged.verdict === "incomplete")
      return { tone: "plain", headline: words.empty, ...view.progress(board, fault) };
    return { tone: "bad", headline: words.wrong, detail: fault.message };
  }

  const askHint = () => setGrade(hint.reply?.reason ? 0 : grade + 1);
  return {
    message: message(),
    correct,
    hint,
    grade,
    askHint,
    failed: judging.failed || hint.failed,
  };
}
