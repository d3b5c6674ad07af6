import { createHash } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Game, Transcript } from '../../games/kit/game.ts';
import { type Outcome, Recorder } from '../../games/kit/recorder.ts';
import { matchSeeds } from '../../games/kit/seeds.ts';
import type { Forfeit, Gamelog } from '../../protocol/gamelog.ts';
import { noClock } from '../../protocol/options.ts';
import type { Settings } from '../../protocol/values.ts';
import { gamelogFormat, gamelogVersion } from '../../protocol/versions.ts';
import { idFrom } from '../match/ids.ts';
import { startingSummary } from '../match/log.ts';

/** A game that has a notation, and the settings to read it under. */
export interface Notation {
  game: Game;
  transcript: Transcript;
  settings: Settings;
}

export interface Played {
  text: string;
  names: string[];
  durationMs: number | null;
  /** What ended the match, if its moves do not. */
  forfeits: Forfeit[];
}

/** The same content gets the same id, so that importing a file twice stores it once. */
export function contentId(content: unknown): string {
  return idFrom(createHash('sha256').update(JSON.stringify(content)).digest());
}

/** The same gamelog in a twentieth of the memory, for a file of thousands. Its frames are unpacked at each use. */
export function packed({ frames, ...rest }: Gamelog): Gamelog {
  // zlib's own buffer is a slice of a far larger one.
  const bytes = new Uint8Array(deflateRawSync(JSON.stringify(frames), { level: 1 }));
  return {
    ...rest,
    get frames() {
      return JSON.parse(String(inflateRawSync(bytes)));
    },
  };
}

/** Plays a transcript through the rules. One that stops short, with no forfeit, gives an aborted match. */
export function gamelogOf({ game, transcript, settings }: Notation, played: Played): Gamelog {
  const { names, durationMs } = played;
  const { moves, over } = transcript.read(played.text, settings);
  const forfeits = over ? [] : played.forfeits;
  const id = contentId([game.id, settings, names, moves, forfeits, durationMs]);
  const seeds = matchSeeds(id, names.length);

  const recorder = new Recorder(game, { settings, seats: names.length, seeds });
  const outcomes: Outcome[] = moves.map(({ seat, action }) => recorder.act(seat, action));
  if (forfeits.length > 0) outcomes.push(recorder.forfeit(forfeits));
  const frames = outcomes.flatMap(({ frame }) => frame ?? []);
  const { result = null, firstView } = recorder;
  return {
    format: gamelogFormat,
    formatVersion: gamelogVersion,
    ...startingSummary({ game, settings, clock: noClock, players: names.map((name) => ({ name })), seeds }),
    id,
    status: result ? 'finished' : 'aborted',
    result,
    forfeits,
    fault: result ? null : 'the transcript stops before the game is decided',
    turns: frames.length,
    durationMs,
    seeds,
    firstView,
    frames,
  };
}
