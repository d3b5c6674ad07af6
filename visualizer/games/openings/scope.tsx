import type { VNode } from 'preact';
import type { Openings, OpeningVariant } from '../../../protocol/browse.ts';
import { plural } from '../../../protocol/text.ts';
import { presentationOf } from '../../added-games.ts';
import { ChoiceField } from '../../list/choice-field.tsx';
import { NameField, suggestBots } from '../../list/name-field.tsx';
import { seatName } from '../../narration.ts';

/** Which matches an opening table counts. */
export type Scope = { variant?: string; bot?: string; seat?: string };

function nameOf({ settings, seats, matches }: OpeningVariant, usual: OpeningVariant): string {
  const changes = Object.entries(settings)
    .filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(usual.settings[name]))
    .map(([name, value]) => `${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`);
  if (seats !== usual.seats) changes.unshift(plural(seats, 'seat'));
  return `${changes.join(', ') || 'Defaults'} (${matches})`;
}

interface Props {
  table: Openings;
  scope: Scope;
  onChange(scope: Scope): void;
}

export function ScopeFields({ table: { game, variant, variants, wins }, scope, onChange }: Props): VNode {
  const { rules } = presentationOf(game);
  const { bot, seat } = scope;
  const [usual] = variants;
  return (
    <search class="filters" aria-label="Matches to count">
      <NameField
        label="Bot"
        value={bot ?? ''}
        placeholder="Any"
        suggest={suggestBots}
        onChange={(name) => onChange({ ...scope, bot: name || undefined, seat: name ? seat : undefined })}
      />
      {bot !== undefined && (
        <ChoiceField
          label="Playing as"
          value={seat ?? ''}
          choices={[['', 'Any seat'], ...wins.map((_, index) => [`${index}`, seatName(rules, index)] as const)]}
          onChange={(value) => onChange({ ...scope, seat: value || undefined })}
        />
      )}
      {usual && variants.length > 1 && (
        <ChoiceField
          label="Settings"
          value={scope.variant ?? variant}
          choices={variants.map((other) => [other.id, nameOf(other, usual)])}
          onChange={(id) => onChange({ ...scope, variant: id })}
        />
      )}
    </search>
  );
}
