import { Gamelog } from './gamelog.ts';
import { limits } from './limits.ts';
import { ActMessage, type BotMessage, JoinMessage, RejoinMessage, ResignMessage } from './messages.ts';
import { applyPatch, isRecord } from './patch.ts';
import { messageOf, Refusal, unknownName, within } from './refusal.ts';
import { quote } from './text.ts';
import { fitted, misfit } from './validator.ts';
import { gamelogFormat, gamelogVersion, protocolVersion } from './versions.ts';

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

const botMessages = { join: JoinMessage, act: ActMessage, rejoin: RejoinMessage, resign: ResignMessage };

export function isBotMessageType(type: unknown): type is BotMessage['type'] {
  return typeof type === 'string' && Object.hasOwn(botMessages, type);
}

/** Throws a `Refusal` that names the field at fault. */
export function checkBotMessage(message: Record<string, unknown>): BotMessage {
  const { type, protocol } = message;
  if (typeof type !== 'string') throw new Refusal('message.type is missing, or is not a string', 'bad-message');
  if (!isBotMessageType(type)) {
    throw new Refusal(unknownName('message type', type, Object.keys(botMessages)), 'bad-message');
  }
  if ((type === 'join' || type === 'rejoin') && typeof protocol === 'number' && protocol !== protocolVersion) {
    throw new Refusal(`this arena speaks protocol ${protocolVersion}, not ${protocol}`, 'unsupported-protocol');
  }
  // Many languages write an absent field as null.
  for (const field in message) if (message[field] === null) delete message[field];
  const problem = misfit(botMessages[type], message, type);
  if (problem !== undefined) throw new Refusal(problem, 'bad-message');
  return message as BotMessage;
}

export function parseBotMessage(text: string): BotMessage {
  return checkBotMessage(parseObject(text, 'the message', limits.nesting));
}

function checkCoherence(log: Gamelog): void {
  const seats = log.players.length;
  if ((log.status === 'finished') !== (log.result !== null)) {
    throw new Refusal(`its status is "${log.status}", but it has ${log.result ? 'a' : 'no'} result`);
  }
  if (log.result && (log.result.ranks.length !== seats || log.result.scores.length !== seats)) {
    throw new Refusal(`gamelog.result must have one rank and one score for each of its ${seats} players`);
  }
  if (log.turns !== log.frames.length) {
    throw new Refusal(`gamelog.turns is ${log.turns}, but it has ${log.frames.length} frames`);
  }
  const seated = [...log.forfeits, ...log.frames.flatMap((frame) => [...frame.steps, ...frame.reports])];
  const stranger = seated.find(({ seat }) => seat >= seats);
  if (stranger) throw new Refusal(`it speaks of seat ${stranger.seat}, but has only ${seats} players`);
  log.frames.reduce(
    (view, frame, index) => within(`gamelog.frames[${index}]`, () => applyPatch(view, frame.patch)),
    log.firstView,
  );
}

/** Reads an exported gamelog that a replay can show. Whether it obeys its game's rules is for `verify` to say. */
export function parseGamelog(text: string): Gamelog {
  const value = parseObject(text, 'the gamelog', limits.fileNesting);
  if (value.format !== gamelogFormat) throw new Refusal(`not a gamelog: its "format" is not "${gamelogFormat}"`);
  if (typeof value.formatVersion === 'number' && value.formatVersion > gamelogVersion) {
    throw new Refusal(
      `this gamelog has format ${quote(value.formatVersion)}, from a newer Matchyard; ` +
        `this one reads up to format ${gamelogVersion}, so upgrade to open it`,
    );
  }
  const log = fitted(Gamelog, value, 'gamelog');
  checkCoherence(log);
  return log;
}
