import type { VNode } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { limits } from '../../protocol/limits.ts';
import { fetchBots } from '../api.ts';

interface Props {
  label: string;
  value: string;
  placeholder: string;
  /** Names to offer for what has been typed. It is first asked when the field is entered. */
  suggest(typed: string): Promise<string[]>;
  /** Told on Enter, on leaving the field, and when a name is picked or the field is emptied. */
  onChange(name: string): void;
}

const typingMs = 150;

export async function suggestBots(typed: string): Promise<string[]> {
  return (await fetchBots(30, typed)).items.map(({ name }) => name);
}

/** A field for one of too many names to list. */
export function NameField({ label, value, placeholder, suggest, onChange }: Props): VNode {
  const id = useId();
  const [typed, setTyped] = useState(value);
  const [entered, setEntered] = useState(false);
  const [names, setNames] = useState<string[]>([]);
  useEffect(() => setTyped(value), [value]);
  useEffect(() => {
    if (!entered) return;
    let wanted = true;
    const show = (found: string[]): unknown => wanted && setNames(found);
    const timer = setTimeout(() => suggest(typed).then(show, () => show([])), typed ? typingMs : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [entered, typed]);

  return (
    <div class="field">
      <label for={`${id}-field`}>{label}</label>
      <input
        id={`${id}-field`}
        type="search"
        list={id}
        value={typed}
        placeholder={placeholder}
        maxLength={limits.nameLength}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onFocus={() => setEntered(true)}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          if (currentTarget.value === '') onChange('');
        }}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      />
      <datalist id={id}>
        {names.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </div>
  );
}
