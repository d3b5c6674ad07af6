import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bundledGames } from '../games/catalog.ts';
import { limits } from '../protocol/limits.ts';
import { arena } from './support/arena.ts';
import { root } from './support/cli.ts';
import { withRuleBook } from './support/rule-book.ts';

const fileOf = (url, file, game = 'auction') =>
  fetch(`${url}/api/games/${game}/rule-book?${new URLSearchParams({ file })}`);

test('each bundled game serves its README, and the pictures in it', async () => {
  const { url } = await arena();
  for (const { id } of bundledGames) {
    const text = await (await fetch(`${url}/api/games/${id}/rule-book`)).text();
    expect(text).toBe(readFileSync(`${root}games/${id}/README.md`, 'utf8'));
    const pictures = [...text.matchAll(/\]\(([\w-]+\.(?:png|svg))\)/g)].map(([, file]) => file);
    expect(pictures).not.toEqual([]);
    for (const file of pictures) {
      const { headers } = await fileOf(url, file, id);
      expect(headers.get('content-type')).toMatch(/^image\//);
      expect(headers.get('content-security-policy')).toContain('sandbox');
    }
  }
});

test('only pages and pictures that are in the folder and linked to are served', async () => {
  const { url, folder } = await withRuleBook({
    'README.md': '[a](more/cards.md) [b](rules.ts) [c](../outside.md) [d](linked.md) ![e](<my map.svg>)',
    'more/cards.md': '![ace](ace.svg)',
    'more/ace.svg': '<svg/>',
    'my map.svg': '<svg/>',
    'rules.ts': 'code',
    'plans.md': 'not linked',
    '../outside.md': 'outside',
  });
  symlinkSync(join(folder, '../outside.md'), join(folder, 'linked.md'));
  const statuses = (files) => Promise.all(files.map(async (file) => (await fileOf(url, file)).status));
  expect(await statuses(['more/cards.md', 'more/ace.svg', 'my map.svg'])).toEqual([200, 200, 200]);
  const closed = ['rules.ts', 'plans.md', '../outside.md', 'linked.md', join(folder, 'plans.md'), 'a\0.md', ''];
  expect(await statuses(closed)).toEqual(closed.map(() => 404));
});

test('a README that is missing or too large is named', async () => {
  const [none, large] = [
    await withRuleBook({}),
    await withRuleBook({ 'README.md': 'a'.repeat(limits.ruleBookPageBytes + 1) }),
  ];
  expect((await none.get('/api/games/auction/rule-book')).message).toMatch(/has no README.md$/);
  expect((await large.get('/api/games/auction/rule-book')).message).toBe('"README.md" is larger than 1 MiB');
});
