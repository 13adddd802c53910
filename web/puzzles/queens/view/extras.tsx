import type { Extras } from "../../../ui/extras.js";
import { isCube } from "./board.js";
import { CubePicture } from "./cube.js";
import { FlatPicture } from "./flat.js";

export const extras: Extras = {
  Picture: (props) =>
    isCube(props.puzzle) ? <CubePicture {...props} /> : <FlatPicture {...props} />,
};
