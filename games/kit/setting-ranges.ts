import type { TObject } from '@sinclair/typebox';
import { quote } from '../../protocol/text.ts';

/**
 * Names a number among these settings that is outside its schema's range. Rules and boards count up to such numbers, so
 * a page asks this before it gives them a gamelog's. It cannot run the arena's validator.
 */
export function outOfRange({ properties }: TObject, settings: unknown): string | undefined {
  for (const [name, { type, minimum = -Infinity, maximum = Infinity }] of Object.entries(properties)) {
    const value = (settings as Record<string, unknown> | null | undefined)?.[name];
    if (type !== 'integer' || value === undefined) continue;
    if (typeof value === 'number' && Number.isInteger(value) && value >= minimum && value <= maximum) continue;
    return `settings.${name} must be a whole number from ${minimum} to ${maximum}, not ${quote(value)}`;
  }
  return undefined;
}
