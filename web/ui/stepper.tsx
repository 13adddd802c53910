import { IconButton } from "./controls.js";
import type { IconName } from "./icon.js";
import { words } from "./wording.js";

interface Props {
  /** What is shown between the buttons. */
  children: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

function stepper(down: [IconName, string], up: [IconName, string]) {
  return ({ children, value, min, max, onChange }: Props) => (
    <div class="stepper">
      <IconButton
        class="key"
        icon={down[0]}
        label={down[1]}
        disabled={value <= min}
        onClick={() => onChange(value - 1)}
      />
      <span aria-live="polite">{children}</span>
      <IconButton
        class="key"
        icon={up[0]}
        label={up[1]}
        disabled={value >= max}
        onClick={() => onChange(value + 1)}
      />
    </div>
  );
}

export const Pager = stepper(["previous", words.previous], ["next", words.next]);
export const Resizer = stepper(["minus", words.smaller], ["plus", words.larger]);
