import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { printableLine } from '../../protocol/text.ts';

export type Choices = readonly (readonly [value: string, words: string])[];

interface Props {
  label: string;
  /** One that is not among the choices, as an address may give, is shown as it is. */
  value: string;
  choices: Choices;
  onChange(value: string): void;
}

export function ChoiceField({ label, value, choices, onChange }: Props): VNode {
  const id = useId();
  const all: Choices = choices.some(([other]) => other === value) ? choices : [...choices, [value, value]];
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {all.map(([choice, words]) => (
          <option key={choice} value={choice}>
            {printableLine(words)}
          </option>
        ))}
      </select>
    </div>
  );
}
