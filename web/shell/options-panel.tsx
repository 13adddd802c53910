import { type Kind, textOf } from "../engine/kinds.js";
import type { OptionValues } from "../engine/options.js";
import type { OptionSpecs } from "../puzzles/contract.js";
import { Select } from "../ui/controls.js";
import type { Work } from "./desk.js";
import { words } from "./wording.js";

interface ChoicesProps {
  specs?: OptionSpecs;
  values: OptionValues;
  onChange(values: OptionValues): void;
}

/** A menu for each choice that the puzzle's own text does not make. Defaults are left unsaid. */
export function Choices({ specs = {}, values, onChange }: ChoicesProps) {
  return Object.entries(specs).map(([name, spec]) => {
    if (spec.type !== "choice" || spec.inText) return null;
    const fallback = spec.default ?? Object.keys(spec.values)[0];
    return (
      <Select
        key={name}
        label={spec.label}
        values={spec.values}
        value={String(values[name] ?? fallback)}
        onChange={(value) =>
          onChange({ ...values, [name]: value === fallback ? undefined : value })
        }
      />
    );
  });
}

interface Props {
  kind: Kind;
  work: Work;
  onChange(changes: Partial<Work>): void;
}

export function OptionsPanel({ kind, work, onChange }: Props) {
  const { options, generator } = textOf(kind);
  return (
    <details>
      <summary>{words.options}</summary>
      <div class="row">
        <Choices
          specs={options}
          values={work.options}
          onChange={(options) => onChange({ options })}
        />
        <Choices
          specs={generator}
          values={work.dealing}
          onChange={(dealing) => onChange({ dealing })}
        />
      </div>
    </details>
  );
}
