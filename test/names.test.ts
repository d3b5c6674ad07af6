import { expect, test } from 'vitest';
import { storeMatches } from '../arena/records/import.ts';
import { entrantAt, resolveEntrant } from '../arena/runner/entrants.ts';
import { arena } from './support/arena.ts';
import { recordedMatch } from './support/recorded.ts';
import { scratch } from './support/scratch.ts';

test('a bot with half a surrogate pair in its name has a record, whether it joined or was imported', async () => {
  const { dial, get, store } = await arena();
  const bot = await dial();
  bot.join({ name: 'ada\ud83d', opponents: ['random'] });
  await bot.playOut();
  storeMatches(store, [{ ...recordedMatch('volcanoes.json'), players: [{ name: '\ude00bob' }, { name: '😀' }] }]);

  const names = (await get('/api/matches')).items.flatMap(({ players }) => players.map(({ name }) => name));
  expect(names).toEqual(['\ufffdbob', '😀', 'ada\ufffd', 'random']);
  for (const name of names) {
    expect(await get(`/api/bots/record?${new URLSearchParams({ name })}`)).toMatchObject({ games: [{ matches: 1 }] });
  }
});

test('a launched bot gets no such name, from a tournament file or by having a long one cut', () => {
  const stem = 'a'.repeat(63);
  const folder = scratch({ [`${stem}😀.py`]: '' });
  expect(resolveEntrant(`${stem}😀.py`, 'volcanoes', folder).name).toBe(`${stem}\ufffd`);
  expect(entrantAt('random', 'ada\ud83d', 'volcanoes', folder).name).toBe('ada\ufffd');
});
