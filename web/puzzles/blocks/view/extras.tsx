import type { Extras } from "../../../ui/extras.js";
import { useQuestion } from "../../../ui/use-question.js";
import type { PlayReply } from "../text/index.js";
import { Drawing } from "./drawing.js";
import { layoutOf } from "./layout.js";

export const extras: Extras = {
  Picture({ puzzle }) {
    const { reply } = useQuestion<PlayReply>("blocks", puzzle, { question: "play" });
    return <Drawing layout={layoutOf(puzzle)} reading={reply} />;
  },
};
