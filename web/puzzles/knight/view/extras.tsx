import { ChessDrawing } from "../../../ui/chessboard.js";
import type { Extras } from "../../../ui/extras.js";
import { huntOf, squaresIn } from "./hunt.js";
import { Route } from "./route.js";

export const extras: Extras = {
  Picture({ puzzle, solution }) {
    const hunt = huntOf(puzzle);
    return (
      <ChessDrawing size={hunt.size}>
        <Route hunt={hunt} route={squaresIn(solution ?? hunt.start)} at={0} />
      </ChessDrawing>
    );
  },
};
