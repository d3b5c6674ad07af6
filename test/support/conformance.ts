import { describe, test } from 'vitest';
import { fastChance } from '../../games/kit/chance.ts';
import { conformance } from '../../games/kit/conformance.ts';
import type { Game } from '../../games/kit/game.ts';
import { sampleSettings } from '../../games/kit/samples.ts';
import type { Settings } from '../../protocol/values.ts';

export interface Cases {
  /** Further settings, tried at each seat count. */
  also?: Settings[];
  /** Laid over every case, to keep its matches short. */
  short?: Settings;
  /** How many random mixes of settings. `MIXES=500` in the environment searches wider. */
  mixes?: number;
  /** Random matches for each check of each case. A mix gets one. */
  matches?: number;
}

/** The conformance suite under every preset at every seat count, and under random mixes of settings. */
export function describeConformance(game: Game, { also = [], short = {}, mixes = 8, matches = 2 }: Cases = {}): void {
  const counts = Array.from({ length: game.seats.max - game.seats.min + 1 }, (_, extra) => game.seats.min + extra);
  const presets = game.presets ? Object.keys(game.presets).map((preset) => ({ preset })) : [{}];
  const chosen = counts.flatMap((seats) =>
    [...presets, ...also].map((settings) => ({ seats, settings: { ...short, ...settings }, matches })),
  );
  const mixed = Array.from({ length: mixes && Number(process.env.MIXES ?? mixes) }, (_, mix) => {
    const seats = counts[mix % counts.length] as number;
    return { seats, settings: sampleSettings(game, seats, fastChance(`mix ${mix}`), short), matches: 1 };
  });

  for (const options of [...chosen, ...mixed]) {
    describe(`${game.id}, ${options.seats} seats, ${JSON.stringify(options.settings)}`, () => {
      for (const [name, check] of Object.entries(conformance(game, options))) test(name, check);
    });
  }
}
