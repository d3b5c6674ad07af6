import * as ascension from './ascension/index.ts';
import * as kingOfTheHill from './king-of-the-hill/index.ts';
import type { Presentation } from './kit/board.ts';
import * as snowFight from './snow-fight/index.ts';
import { volcanoes } from './volcanoes/index.ts';
import * as winter from './winter/index.ts';

const presentations: readonly Presentation[] = [
  {
    rules: volcanoes,
    presets: [{ eruptionsSeedEmptyTiles: true }],
    loadDrawing: async () => (await import('./volcanoes/board/drawing.ts')).drawing,
  },
  {
    rules: kingOfTheHill.kingOfTheHill,
    presets: Object.values(kingOfTheHill.presets),
    loadDrawing: async () => (await import('./king-of-the-hill/board/drawing.tsx')).drawing,
    loadSettingsSchema: async () => (await import('./king-of-the-hill/schema.ts')).Settings,
  },
  {
    rules: snowFight.snowFight,
    presets: Object.values(snowFight.presets),
    loadDrawing: async () => (await import('./snow-fight/board/drawing.tsx')).drawing,
    loadSettingsSchema: async () => (await import('./snow-fight/settings-schema.ts')).Settings,
  },
  {
    rules: winter.winter,
    presets: [winter.defaults],
    loadDrawing: async () => (await import('./winter/board/drawing.tsx')).drawing,
    loadSettingsSchema: async () => (await import('./winter/settings-schema.ts')).Settings,
  },
  {
    rules: ascension.ascension,
    presets: [ascension.defaults],
    loadDrawing: async () => (await import('./ascension/board/drawing.tsx')).drawing,
    loadSettingsSchema: async () => (await import('./ascension/settings-schema.ts')).Settings,
  },
];

export function bundledPresentation(id: string): Presentation | undefined {
  return presentations.find(({ rules }) => rules.id === id);
}
