import type { PlayProps, SolveProps } from "../../../ui/view.js";
import type { BlocksAnswer, HintReply, PlayReply } from "../text/index.js";

export type Solving = SolveProps<PlayReply, BlocksAnswer>;
export type Playing = PlayProps<PlayReply, BlocksAnswer, HintReply>;

export const movesIn = (route = ""): string[] => route.split(" ").filter(Boolean);
