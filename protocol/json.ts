import { isRecord } from './patch.ts';
import { messageOf, Refusal } from './refusal.ts';

function nestsDeeperThan(text: string, limit: number): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (inString) {
      if (character === '\\') index++;
      else if (character === '"') inString = false;
    } else if (character === '"') inString = true;
    else if (character === '}' || character === ']') depth--;
    else if ((character === '{' || character === '[') && ++depth > limit) return true;
  }
  return false;
}

/** Parses a JSON object, refusing before it builds anything that would overflow a recursive reader. */
export function parseObject(text: string, subject: string, nesting: number): Record<string, unknown> {
  if (nestsDeeperThan(text, nesting)) {
    throw new Refusal(`${subject} is nested more than ${nesting} levels deep`, 'bad-message');
  }
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new Refusal(`${subject} is not JSON: ${messageOf(error)}`, 'bad-message');
  }
  if (!isRecord(value)) throw new Refusal(`${subject} must be a JSON object`, 'bad-message');
  return value;
}
