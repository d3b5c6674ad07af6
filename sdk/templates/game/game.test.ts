import { test } from 'node:test';
import { conformance } from 'matchyard/kit';
import { game } from './game.ts';

for (let seats = game.seats.min; seats <= game.seats.max; seats++) {
  for (const [name, check] of Object.entries(conformance(game, { seats }))) test(`${seats} seats: ${name}`, check);
}
