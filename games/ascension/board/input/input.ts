import type { Drawing } from '../../../kit/board.ts';
import type { Event } from '../../event-schema.ts';
import type { Action, View } from '../../schema.ts';
import { gestures } from './gestures.ts';
import { inspect } from './inspection.ts';
import { places } from './places.ts';
import { prompt } from './prompt.ts';

/** What a click on the board means, in a replay and in play. */
export const input = { places, inspect, gestures, prompt } satisfies Partial<Drawing<View, Event, Action>>;
