export type { Static } from '@sinclair/typebox';
export { Type } from '@sinclair/typebox';
export { Choice, Nullable } from '../../protocol/values.ts';
export { type Chance, fastChance } from './chance.ts';
export { type ConformanceOptions, conformance } from './conformance.ts';
export * from './game.ts';
export { sampleSettings } from './samples.ts';
export { secureChance } from './seeds.ts';
export { sharesFrom } from './shares.ts';
