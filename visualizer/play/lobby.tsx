import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameInfo } from '../../protocol/api.ts';
import { limits } from '../../protocol/limits.ts';
import { messageOf } from '../../protocol/refusal.ts';
import { printableLine } from '../../protocol/text.ts';
import { presentationOf } from '../added-games.ts';
import { gameAddress } from '../addresses.ts';
import { seatName } from '../narration.ts';
import { sentence } from '../wording.ts';
import { clocks, type Form, inRoom, keepForm, keptForm, opponentsOf, wishOf } from './form.ts';
import type { Wish } from './seat.ts';
import './lobby.css';

function Field({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child.
    <label>
      <span>{label}</span>
      {children}
    </label>
  );
}

interface SelectProps {
  label: string;
  value: string;
  options: readonly (readonly [value: string, text: string])[];
  onPick(value: string): void;
}

function Select({ label, value, options, onPick }: SelectProps): VNode {
  return (
    <Field label={label}>
      <select aria-label={label} value={value} onChange={({ currentTarget }) => onPick(currentTarget.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

const asIs = (name: string | number): [string, string] => [String(name), String(name)];

interface Props {
  games: readonly [GameInfo, ...GameInfo[]];
  /** Why the last try came to nothing. */
  problem: string | undefined;
  isBusy: boolean;
  onJoin(wish: Wish): void;
}

/** The form in which a person chooses a match. */
export function Lobby({ games, problem, isBusy, onJoin }: Props): VNode {
  const [form, setForm] = useState(keptForm);
  const [slip, setSlip] = useState<string | undefined>(undefined);
  const set = (change: Partial<Form>): void => setForm({ ...form, ...change });
  const game = games.find(({ id }) => id === form.game) ?? games[0];
  const opponents = opponentsOf(form, game);
  const seats = opponents.length + 1;
  const counts = Array.from({ length: game.seats.max - game.seats.min + 1 }, (_, extra) => game.seats.min + extra);
  const { rules } = presentationOf(game.id);
  const presets = Object.keys(game.presets);
  const complaint = slip ?? problem;

  const text = (field: 'name' | 'room' | 'password' | 'settings', label: string, more: object): VNode => (
    <Field label={label}>
      <input
        type="text"
        value={form[field]}
        onInput={({ currentTarget }) => set({ [field]: currentTarget.value })}
        {...more}
      />
    </Field>
  );

  function submit(event: Event): void {
    event.preventDefault();
    keepForm({ ...form, game: game.id });
    try {
      onJoin(wishOf(form, game));
      setSlip(undefined);
    } catch (error) {
      setSlip(messageOf(error));
    }
  }

  return (
    <form class="lobby card" onSubmit={submit}>
      <h1>Take a seat</h1>
      <fieldset class="games">
        <legend class="unseen">Game</legend>
        {games.map(({ id, title }) => (
          <label key={id}>
            <input
              type="radio"
              name="game"
              checked={id === game.id}
              onChange={() => set({ game: id, preset: '', settings: '' })}
            />
            {title}
          </label>
        ))}
      </fieldset>
      {text('name', 'Your name', { required: true, maxLength: limits.nameLength, autocomplete: 'nickname' })}
      <Select
        label="Your seat"
        value={String(form.seat < seats ? form.seat : -1)}
        options={[
          ['-1', 'First free'],
          ...Array.from({ length: seats }, (_, seat) => [String(seat), seatName(rules, seat)] as const),
        ]}
        onPick={(seat) => set({ seat: Number(seat) })}
      />
      {counts.length > 1 && (
        <Select
          label="Players"
          value={String(seats)}
          options={counts.map(asIs)}
          onPick={(count) => set({ seats: Number(count) })}
        />
      )}
      {opponents.map((opponent, index) => (
        <Select
          key={index}
          label={opponents.length > 1 ? `Opponent ${index + 1}` : 'Opponent'}
          value={opponent}
          options={[...game.houseBots.map(asIs), [inRoom, 'A bot or a person, in a room']]}
          onPick={(name) => set({ opponents: opponents.with(index, name) })}
        />
      ))}
      {opponents.includes(inRoom) && (
        <>
          {text('room', 'Room', { required: true, maxLength: limits.nameLength })}
          {text('password', 'Password, if any', { maxLength: limits.passwordLength, autocomplete: 'off' })}
          <p class="muted">The first in a room sets its clock and settings, so sit down before you start your bot.</p>
        </>
      )}
      <Select label="Clock" value={form.clock} options={clocks} onPick={(clock) => set({ clock })} />
      {presets.length > 0 && (
        <Select
          label="Preset"
          value={form.preset}
          options={[['', 'The default'], ...presets.map(asIs)]}
          onPick={(preset) => set({ preset })}
        />
      )}
      {text('settings', 'Other settings', {
        placeholder: 'key=value key=value',
        spellcheck: false,
        autocapitalize: 'off',
      })}
      {complaint !== undefined && (
        <p class="complaint" role="alert">
          {sentence(printableLine(complaint))}
        </p>
      )}
      <p class="go">
        <a href={gameAddress(game.id)}>Rules of {game.title}</a>
        <button type="submit" class="primary" disabled={isBusy}>
          Sit down
        </button>
      </p>
    </form>
  );
}
