import type { Extras } from "../../../ui/extras.js";
import { Mirror } from "./mirror.js";

export const extras: Extras = {
  Picture: ({ solution = "" }) => <Mirror bits={solution} />,
};
