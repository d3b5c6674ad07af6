import { readFileSync } from 'node:fs';
import { fastChance } from '../games/kit/chance.ts';
import type { Rules } from '../games/kit/game.ts';
import { addNotes, type Gathered, type Notes } from '../protocol/notes.ts';
import { isRecord } from '../protocol/patch.ts';
import type { PositionFile } from '../protocol/position.ts';
import { messageOf, Refusal, within } from '../protocol/refusal.ts';
import { quote } from '../protocol/text.ts';
import { positionFormat, positionVersion } from '../protocol/versions.ts';
import { type ActionOf, type Bot, hooksOf, type Outcome, type Turn } from './bot.ts';

/** What a seat was given at one moment of a stored match. */
export interface SavedPosition<G extends Rules = Rules> extends Omit<Turn<G>, 'act' | 'note'> {
  botSeed: string;
  /** What the seat played in the match, from here to the end of the turn. */
  played: ActionOf<G>[];
}

export interface Answered<G extends Rules = Rules> {
  actions: ActionOf<G>[];
  notes: Notes;
}

function readJson(file: string | URL): unknown {
  try {
    const bytes = readFileSync(file);
    // PowerShell's `>` writes UTF-16. Either decoder drops a byte-order mark.
    return JSON.parse(new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes));
  } catch (error) {
    throw new Refusal(messageOf(error));
  }
}

function checked(value: unknown, game: Rules): PositionFile {
  if (!isRecord(value) || value.format !== positionFormat) {
    throw new Refusal('this is not a position; write one with "matchyard rerun <id> --seat N --turn T --save FILE"');
  }
  if (value.formatVersion !== positionVersion) {
    throw new Refusal(`it has format ${quote(value.formatVersion)}, and this Matchyard reads ${positionVersion}`);
  }
  const { start, turn, played } = value;
  if (!isRecord(start) || !isRecord(turn) || !Array.isArray(turn.legal) || !Array.isArray(played)) {
    throw new Refusal('it lacks one of start, turn, turn.legal and played');
  }
  if (start.game !== game.id) throw new Refusal(`it is a position of ${quote(start.game)}, not of ${game.id}`);
  return value as PositionFile;
}

/** Reads a file that `matchyard rerun --save` wrote. Its `random` starts afresh from the seat's seed. */
export function loadPosition<G extends Rules>(game: G, file: string | URL): SavedPosition<G> {
  const { start, turn: asked, played } = within(String(file), () => checked(readJson(file), game));
  const { match, seat, players, settings, clock, botSeed } = start;
  const { turn, view, legal = [], events, rejected } = asked;
  const position: SavedPosition = {
    ...{ match, seat, players, settings, clock, botSeed, random: fastChance(botSeed) },
    ...{ turn, view, legal, events, rejected, timeMs: asked.timeMs ?? Number.POSITIVE_INFINITY, played },
  };
  return position as SavedPosition<G>;
}

/** Calls a bot's `start`, then its `turn` once, and gives its answer. What `act` gives it says that the turn is over. */
export async function ask<G extends Rules>(bot: NoInfer<Bot<G>>, position: SavedPosition<G>): Promise<Answered<G>> {
  const hooks = hooksOf(bot);
  const { random: _, botSeed, played: _played, ...data } = position;
  const now = { ...structuredClone(data), random: fastChance(botSeed) };
  const outcome: Outcome = { ok: true, over: true, events: [], view: now.view, legal: [], timeMs: 0 };
  const sent: unknown[] = [];
  const notes: Gathered = {};

  await hooks.start?.(now);
  const answer = await hooks.turn({
    ...now,
    note: (given) => void addNotes(notes, given),
    async act(action) {
      sent.push(action);
      return outcome;
    },
  });
  const actions = [...sent, ...[answer ?? []].flat().filter((action) => action !== outcome)];
  return { actions: actions as ActionOf<G>[], notes };
}
