import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { LineSorter } from '../../arena/runner/lines.ts';
import { verifyGamelog } from '../../games/kit/playback.ts';
import { game as volcanoes } from '../../games/volcanoes/game.ts';
import { parseObject } from '../../protocol/json.ts';
import { BotMessage } from '../../protocol/messages.ts';
import { readNotes } from '../../protocol/notes.ts';
import { parseBotMessage, parseGamelog } from '../../protocol/parse.ts';
import { misfit } from '../../protocol/validator.ts';
import { outputOf, rawBot } from '../support/bots.ts';
import { cliJson, exported } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { botMessages } from './bot-messages.ts';
import { damagedJson, oddText } from './mutations.ts';
import { fuzz, outcomeOf, timeout } from './runs.ts';

vi.setConfig({ testTimeout: timeout });

test('a message is refused, or fits the schema and has notes that a page can read', () =>
  fuzz(damagedJson(...botMessages), 2000, { accepted: 0.2, refused: 0.2 }, (bytes) =>
    outcomeOf(() => {
      const message = parseBotMessage(String(bytes));
      expect(misfit(BotMessage, message, 'message')).toBeUndefined();
      if (message.type === 'act' && typeof message.notes === 'object') readNotes(message.notes);
    }),
  ));

test('JSON is refused for its nesting exactly when it is too deep', () => {
  const depthOf = (value) =>
    typeof value === 'object' && value !== null ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;
  const brackets = fc.string({ unit: fc.constantFrom(...'[]{}"\\') });
  const nested = fc.tuple(fc.jsonValue({ maxDepth: 3 }), fc.array(brackets, { maxLength: 6 })).map(([value, keys]) => ({
    top: keys.reduce((inner, key) => (key.length % 2 ? [key, inner] : { [key]: inner }), value),
  }));
  return fuzz(nested, 500, { accepted: 0.2, refused: 0.2 }, async (value) => {
    const outcome = await outcomeOf(() => parseObject(JSON.stringify(value), 'it', 4));
    expect(outcome).toBe(depthOf(value) > 4 ? 'refused' : 'accepted');
    return outcome;
  });
});

test("a launched bot's lines are sorted alike however they are cut up, and none is lost", () => {
  const line = fc.oneof(damagedJson(...botMessages).map(String), oddText);
  const streams = fc.tuple(
    fc.array(line, { minLength: 1 }),
    fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1 }),
  );
  function sorted(text: string, sizes: number[]) {
    const heard = { messages: [], output: '' };
    const sorter = new LineSorter(
      (message) => message.endsWith('}') && heard.messages.push(message) > 0,
      (printed) => (heard.output += printed),
    );
    for (let [at, turn] = [0, 0]; at < text.length; at += sizes[turn++ % sizes.length]) {
      sorter.push(text.slice(at, at + sizes[turn % sizes.length]));
    }
    sorter.flush();
    return heard;
  }
  return fuzz(streams, 200, { message: 0.3, output: 0.3 }, async ([lines, sizes]) => {
    const text = `${lines.join('\n')}\n`;
    const isMessage = (one: string) => /^\{.*\}$/s.test(one.trim()) && one.includes('"type"');
    const all = text.match(/[^\n]*\n/g);
    const messages = all.filter(isMessage).map((one) => one.trim());
    const output = all.filter((one) => !isMessage(one)).join('');
    expect(sorted(text, sizes)).toEqual({ messages, output });
    return [...(messages.length > 0 ? ['message'] : []), ...(output ? ['output'] : [])];
  });
});

test('a launched bot that prints damaged messages on each turn spoils nothing but its own game', () => {
  const top = "import { readFileSync } from 'node:fs'; const lines = JSON.parse(readFileSync('lines.json', 'utf8'));";
  const bot = rawBot({ top, turn: 'for (const line of lines.splice(0, 20)) console.log(line);' });
  const line = damagedJson(...botMessages.filter(({ type }) => type !== 'resign')).map(String);
  return fuzz(fc.array(line, { minLength: 150, maxLength: 150 }), 1, { refused: 0.5, kept: 0.5 }, async (lines) => {
    const folder = scratch({ 'bot.mjs': bot, 'lines.json': JSON.stringify(lines) });
    const { id, status, forfeits } = await cliJson(
      folder,
      'match',
      'volcanoes',
      'bot.mjs',
      'random',
      '--seed',
      'fuzz',
      '--clock',
      '60',
    );
    expect([status, forfeits.filter(({ seat }) => seat !== 0)]).toEqual(['finished', []]);
    const log = parseGamelog(JSON.stringify(await exported(folder, id)));
    verifyGamelog(volcanoes, log);
    const output = outputOf(log, 0).join('');
    return [
      /^\[matchyard\]/m.test(output) ? 'refused' : 'none refused',
      /^(?!\[matchyard\])./m.test(output) ? 'kept' : 'none kept',
    ];
  });
});
