import { describe, expect, test } from 'vitest';
import { sdkBot } from './support/bots.ts';
import { cli, exported } from './support/cli.ts';
import { scratch } from './support/scratch.ts';

/** What the terminal shows of a bot that fails, and what its gamelog keeps. */
async function told(files: Record<string, string>, ...flags: string[]) {
  const folder = scratch(files);
  const { stdout, stderr } = await cli(
    folder,
    'match',
    'volcanoes',
    Object.keys(files)[0],
    'random',
    '--json',
    ...flags,
  );
  const log = await exported(folder, JSON.parse(stdout).id);
  expect(log.forfeits).toMatchObject([{ seat: 0, cause: 'crash' }]);
  const { lastOutput } = log.frames.at(-1).reports.find(({ seat }) => seat === 0);
  return { id: log.id, stderr, lastOutput };
}

const thinking = `interface Scored { tile: string }
export function best(scored: Scored[]): string {
\treturn scored[0].tile;
}`;

describe('a bot that throws', () => {
  test('shows its own lines of source, from each of its files, and nothing of the SDK', async () => {
    const bot = sdkBot({ top: "import { best } from './ma pensée.ts';", turn: 'if (turn > 1) best([]);' });
    const { id, stderr, lastOutput } = await told({ 'bot.ts': bot, 'ma pensée.ts': thinking });
    expect(lastOutput.trimEnd().split('\n')).toEqual([
      "TypeError: Cannot read properties of undefined (reading 'tile')",
      '    at best (ma pensée.ts:3:19)',
      '      > 3 | return scored[0].tile;',
      '          |                  ^',
      '    at Object.turn (bot.ts:5:15)',
      '      > 5 | if (turn > 1) best([]);',
      '          |               ^',
    ]);
    expect(stderr).toContain('[bot]       > 3 | return scored[0].tile;');
    expect(stderr).toContain(`rerun ${id} bot.ts --seat 0 --debug`);
  });

  test('keeps the error in sight under a deep recursion, even with --quiet', async () => {
    const top = 'const ping = (n: number): number => pong(n) + 1;\nconst pong = (n: number): number => ping(n) + 1;';
    const { stderr } = await told({ 'bot.ts': sdkBot({ top, turn: 'ping(0);' }) }, '--quiet');
    expect(stderr).toContain('RangeError: Maximum call stack');
    expect(stderr.match(/> \d+ \|/g).length).toBeLessThanOrEqual(4);
  });

  test('shows the cause of an error, and only the near part of a very long line', async () => {
    const turn = `const pad = '${'x'.repeat(5000)}'; throw new Error('outer', { cause: new RangeError('inner') });`;
    const { lastOutput } = await told({ 'bot.ts': sdkBot({ turn }) });
    expect(lastOutput).toMatch(/^Error: outer\n.*\n.*throw new Error\('outer'.*\n.*\^\ncaused by RangeError: inner/);
    expect(lastOutput.length).toBeLessThan(600);
  });

  test.each([
    [
      'does not parse',
      'const x: number = (;',
      /^SyntaxError: Unexpected ";"\n +at bot.ts:3:20\n +> 3 \| const x.*\n.*\^\n$/,
    ],
    [
      'throws as it loads',
      'const x: number = JSON.parse("null").y;',
      /^TypeError.*\n.*bot.ts:3:\d+\)\n +> 3 \| const x.*\n.*\^\n$/,
    ],
    ['imports a file that is not there', "import './absent.ts';", /^Error \[ERR_MODULE_NOT_FOUND\].*absent.ts.*\n$/],
  ])('is told in a few lines if it %s', async (_, top, expected) => {
    const { stderr, lastOutput } = await told({ 'bot.ts': sdkBot({ top }) });
    expect(lastOutput).toMatch(expected);
    expect(stderr).not.toContain('Debug:');
  });

  test('still hears the error of a worker of its own', async () => {
    const top = `import { Worker } from 'node:worker_threads'; import { once } from 'node:events';
      const [heard] = await once(new Worker(new URL('./work.mjs', import.meta.url)), 'error');`;
    const files = {
      'bot.mjs': sdkBot({ top, turn: "throw new Error('heard ' + heard.message);" }),
      'work.mjs': 'throw new Error("it");',
    };
    expect((await told(files)).lastOutput).toMatch(/^Error: heard it/);
  });

  test('is told likewise if it throws in a timer', async () => {
    const turn = "setTimeout(() => { throw new Error('late'); }); await new Promise(() => {});";
    expect((await told({ 'bot.mjs': sdkBot({ turn }) })).lastOutput).toMatch(
      /^Error: late\n.*bot.mjs:5.*\n +> 5 \| setTimeout/,
    );
  });
});
