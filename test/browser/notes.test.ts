import { expect, test } from 'vitest';
import { eventually, inChromium } from './chromium.ts';
import { boxOf, marksOn, serveNoting } from './noting.ts';

const still = { reducedMotion: 'reduce' } as const;
const markup = '<img src=x><b id=injected>';

const stack = `TypeError: ${'a long message '.repeat(40)}
    at best (/${'a-long-folder/'.repeat(20)}bot.ts:112:61)
      > 112 |   const chosen = candidates.filter(isSafe).map(score).sort(Best(view, seat)).slice(0, 10).map(withItsLine);
            |                                                            ^
${'    at somewhere (else.js:1:1)\n'.repeat(20)}`;

inChromium('notes beside the board', (newTab) => {
  test('forty notes take a line each, and pointing, focus or a click shows the marks of one', async () => {
    const body = `const step = legal.find(({ type }) => type === 'move');
      const line = [{ unit: 3, type: 'move', to: { y: 9, x: 4 } }, { type: 'end' }];
      const at = { x: calls === 7 ? 40 : calls - 1, y: 10 };
      if (turn === 1 && calls <= 40) {
        note({ search: { depth: 4, nodes: 1234567, evaluation: calls / 8, line }, marks: [label(at, calls)] });
        return step;
      }`;
    const [{ replay }, { page }] = await Promise.all([
      serveNoting('winter', body, 'random', '--set=roundLimit=2', '--set=movesPerTurn=10'),
      newTab(still),
    ]);
    const labels = () => marksOn(page).labels.allTextContents();
    const rows = page.getByLabel('Notes').getByRole('button');
    await page.goto(`${replay}?turn=1`);
    await eventually(labels).toHaveLength(39);
    expect(await rows.count()).toBe(40);
    expect((await boxOf(page.getByLabel('Notes'))).height).toBeLessThan(260);
    expect(await rows.filter({ hasText: 'not on board' }).textContent()).toMatch(/^7move/);

    await rows.nth(2).hover();
    await eventually(labels).toEqual(['3']);
    await page.mouse.move(0, 0);
    await eventually(labels).toHaveLength(39);
    await rows.nth(3).focus();
    await eventually(labels).toEqual(['4']);
    await rows.nth(3).blur();

    await rows.nth(9).click();
    await page.mouse.move(0, 0);
    await eventually(() => page.locator('.figures').textContent()).toBe('evaluation +1.25 depth 4 nodes 1,234,567 ');
    expect(await page.getByLabel('Best line').locator('li').allTextContents()).toEqual(['move unit 3 to (4,9)', 'end']);
    await eventually(labels).toEqual(['10']);
    await page.getByLabel('Forward').click();
    await eventually(labels).toEqual([]);
  });

  test("marks have their seat's colour unless they name one, and a seat's stay hidden from turn to turn", async () => {
    const body = `note({ marks: [highlight(seat ? 'OX' : 'BX'), ...(seat ? [] : [highlight('B1', { colour: 'red' })])] });`;
    const [{ replay }, { page }] = await Promise.all([
      serveNoting('king-of-the-hill', body, 'twin=mine.ts'),
      newTab(still),
    ]);
    const fills = (things) => things.evaluateAll((all) => all.map((one) => getComputedStyle(one).fill));
    const colours = () => fills(marksOn(page).highlights);
    await page.goto(`${replay}?turn=1`);
    await page.getByLabel('Players').waitFor();
    const [blue, orange] = await fills(page.getByLabel('Players').locator('.seat-mark path'));
    await eventually(colours).toEqual([blue, 'rgb(238, 51, 64)', orange]);

    await page.getByRole('button', { name: 'Hide marks of mine' }).click();
    await eventually(colours).toEqual([orange]);
    await page.getByLabel('Forward').click();
    await page.getByText('Turn 2').waitFor();
    expect(await colours()).toEqual([orange]);
    await page.getByRole('button', { name: 'Show marks of mine' }).click();
    await page.getByRole('button', { name: 'Show its 2 marks alone' }).click();
    await page.mouse.move(0, 0);
    await eventually(colours).toEqual([blue, 'rgb(238, 51, 64)']);
  });

  test.each([
    ['volcanoes', 'N01'],
    ['king-of-the-hill', 'BX'],
    ['snow-fight', { q: 0, r: 0 }],
    ['winter', { x: 39, y: 0 }],
    ['ascension', 0],
  ])('in %s, hostile and malformed notes stay text and spoil nothing', async (game, good) => {
    const bad = [
      '"]\\',
      markup,
      '__proto__',
      '',
      -1,
      1e21,
      0.5,
      {},
      { x: 1e9, y: 0, q: 1e9, r: 0, ring: 33, index: 0 },
    ];
    const notes = {
      text: `${markup}\u202e`,
      search: { depth: 'deep', line: [markup, null, [[[[[1]]]]], { type: { toString: 1 } }] },
      marks: [
        ...bad.map((at) => ({ type: 'highlight', at })),
        { type: 'arrow', from: good, to: good, colour: 'url(x)', weight: -5 },
        ...Array.from({ length: 9 }, (_, n) => ({ type: 'label', at: good, text: `${n}\u202e${markup.repeat(9)}` })),
        { type: 'circle', at: markup },
      ],
    };
    const body = `if (calls === 1) note(${JSON.stringify(notes)}); else if (turn > 4) process.exit(1);`;
    const [{ replay, log }, { page }] = await Promise.all([serveNoting(game, body, 'random'), newTab(still)]);
    const { turn } = log.frames.find(({ reports }) => reports.some((report) => report.notes));
    await page.goto(`${replay}?turn=${turn}`);
    const note = page.getByLabel('Notes');
    expect(await note.locator('.lost').textContent()).toMatch(/^Not on the board: "\\"]\\\\", "<img.* and 5 more$/);
    expect(await note.locator('.unread').textContent()).toContain('Not in the format');
    expect(await note.locator('blockquote').textContent()).toBe(`${markup}\\u202e`);
    expect(JSON.parse(await note.locator('.other').textContent())).toEqual({
      search: { depth: 'deep' },
      marks: [{ type: 'circle', at: markup }],
    });

    const { highlights, labels, heads } = marksOn(page);
    const texts = await labels.allTextContents();
    expect([texts[0], texts[5]]).toEqual(['0\\u202e<img src=x><b id=injecte…', '+4 more']);
    const [board, first] = [await boxOf(page.getByLabel('Board', { exact: true })), await boxOf(labels.first())];
    expect(first.left >= board.left && first.right <= board.right && first.top >= board.top).toBe(true);
    expect((await boxOf(heads.first())).width).toBeGreaterThan(3);
    expect(await highlights.count()).toBe(0);
    expect(await page.locator('#injected, img[src=x]').count()).toBe(0);
  });

  test('a stack opens with its error, its first frame and its caret in view, and the caret under its column', async () => {
    const body = `process.stderr.write(${JSON.stringify(stack)}, () => process.exit(1)); return new Promise(() => {});`;
    const [{ replay }, { page }] = await Promise.all([serveNoting('volcanoes', body, 'random'), newTab(still)]);
    await page.goto(replay);
    const output = page.getByLabel('Result').locator('pre');
    expect(await output.textContent()).toBe(stack.trimEnd());
    const [error, file, culprit, caret] = await output.evaluate(
      (pre, words) =>
        words.map((word) => {
          const texts = document.createTreeWalker(pre, NodeFilter.SHOW_TEXT);
          while (texts.nextNode() && !texts.currentNode.data.includes(word));
          const [range, start] = [new Range(), texts.currentNode.data.indexOf(word)];
          range.setStart(texts.currentNode, start);
          range.setEnd(texts.currentNode, start + 1);
          return range.getBoundingClientRect().toJSON();
        }),
      ['TypeError', 'bot.ts', 'Best', '^'],
    );
    const box = await boxOf(output);
    const isInView = ({ left, right, top, bottom }) =>
      left >= box.left && right <= box.right && top >= box.top && bottom <= box.bottom;
    expect([error, file, culprit, caret].map(isInView)).toEqual([true, true, true, true]);
    expect(caret.left).toBeCloseTo(culprit.left, 0);
    expect(caret.top - culprit.top).toBeLessThan(20);
  });
});
