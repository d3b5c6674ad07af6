import { type Frame, Gamelog } from './gamelog.ts';
import { readGamelog } from './gamelog-file.ts';
import { parseObject } from './json.ts';
import { limits } from './limits.ts';
import { ActMessage, type BotMessage, JoinMessage, RejoinMessage, ResignMessage } from './messages.ts';
import { applyPatch } from './patch.ts';
import { Refusal, rethrowAt, unknownName } from './refusal.ts';
import { wellFormed } from './text.ts';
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
  if (type === 'join') message.name = wellFormed(message.name as string);
  return message as BotMessage;
}

export function parseBotMessage(text: string): BotMessage {
  return checkBotMessage(parseObject(text, 'the message', limits.nesting));
}

/**
 * Applies the frames as one patch, which copies each part of the view once and not once a frame. If that fails, each
 * half is tried, down to the frame at fault. `first` is the number of the first of them.
 */
function viewAfter(view: unknown, frames: readonly Frame[], first: number): unknown {
  const whole = frames.flatMap(({ patch }) => patch);
  try {
    return applyPatch(view, whole);
  } catch (error) {
    if (frames.length === 1) return rethrowAt(`gamelog.frames[${first}]`)(error);
    const half = frames.length >> 1;
    return viewAfter(viewAfter(view, frames.slice(0, half), first), frames.slice(half), first + half);
  }
}

/** Reads an exported gamelog that a replay can show. Whether it obeys its game's rules is for `verify` to say. */
export function parseGamelog(text: string): Gamelog {
  const log = readGamelog(text, (value) => fitted(Gamelog, value, 'gamelog'));
  viewAfter(log.firstView, log.frames, 0);
  return log;
}
