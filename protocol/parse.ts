import { Gamelog } from './gamelog.ts';
import { readGamelog } from './gamelog-file.ts';
import { parseObject } from './json.ts';
import { limits } from './limits.ts';
import { ActMessage, type BotMessage, JoinMessage, RejoinMessage, ResignMessage } from './messages.ts';
import { applyPatch } from './patch.ts';
import { Refusal, unknownName, within } from './refusal.ts';
import { fitted, misfit } from './validator.ts';
import { protocolVersion } from './versions.ts';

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

/** Reads an exported gamelog that a replay can show. Whether it obeys its game's rules is for `verify` to say. */
export function parseGamelog(text: string): Gamelog {
  const log = readGamelog(text, (value) => fitted(Gamelog, value, 'gamelog'));
  log.frames.reduce(
    (view, frame, index) => within(`gamelog.frames[${index}]`, () => applyPatch(view, frame.patch)),
    log.firstView,
  );
  return log;
}
