import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { project } from './bots.ts';
import { cliPath, type Finished, root, serveCli, start } from './cli.ts';
import { freePort } from './ports.ts';

/** A user's project in which `npx matchyard` and `npx tsx` work. */
export function installed(files: Record<string, string> = {}): string {
  const folder = project(files);
  mkdirSync(join(folder, 'node_modules/.bin'));
  symlinkSync(cliPath, join(folder, 'node_modules/.bin/matchyard'));
  symlinkSync(join(root, 'node_modules/tsx/dist/cli.mjs'), join(folder, 'node_modules/.bin/tsx'));
  return folder;
}

/** The commands that run until Ctrl-C: what keeps them from a browser and a fixed port, and what they print once up. */
async function lasting(line: string): Promise<[command: string, ready: RegExp] | undefined> {
  if (/matchyard replay/.test(line)) return [`${line} --no-open --port 0`, /The replay is at \S+/];
  if (/matchyard serve/.test(line)) return [`${line} --port 0`, /Matchyard is at \S+/];
  return / --debug\b/.test(line) ? [`${line} --debug-port ${await freePort()}`, /Debugger listening/] : undefined;
}

/** Runs one line of a page in a shell. A server that it names is one of the test's own. */
export async function runLine(folder: string, written: string): Promise<Finished> {
  const usual = 'http://127.0.0.1:8080';
  const bare = written.replace(/ +#.*/, '').replace(' --open', '').replace(/^npx /, '');
  const line = bare.includes(usual) ? bare.replace(usual, (await serveCli(folder)).url) : bare;
  const [command = line, ready] = (await lasting(line)) ?? [];
  const env = { ...process.env, PATH: `${join(folder, 'node_modules/.bin')}:${process.env.PATH}`, npm_command: 'exec' };
  const running = start('sh', ['-c', `exec ${command}`], folder, env);
  if (ready) {
    await running.printed(ready);
    running.child.kill('SIGINT');
  }
  const finished = await running.finished;
  // A rerun that finds something exits with 3.
  const allowed = ready ? [0, 130] : /matchyard rerun/.test(line) ? [0, 3] : [0];
  expect(allowed, `${written}\n${finished.stdout}${finished.stderr}`).toContain(finished.code);
  return finished;
}

function applyDiff(folder: string, [heading, ...lines]: string[]): void {
  const file = join(folder, heading.replace(' // ', ''));
  const side = (other: string) => lines.flatMap((line) => (line.startsWith(other) ? [] : line.slice(1))).join('\n');
  const text = readFileSync(file, 'utf8');
  expect(text).toContain(side('+'));
  writeFileSync(
    file,
    text.replace(side('+'), () => side('-')),
  );
}

/**
 * Does what a page says, in order. A TypeScript block is saved, and a diff applied, to the file that its first line
 * names. Each line of a text block must be in what the commands before it printed. It gives all that they printed.
 */
export async function follow(page: string, folder: string, afterEdits: () => unknown = () => {}): Promise<string> {
  let [printed, all, edited] = ['', '', false];
  for (const [, kind, body] of readFileSync(join(root, page), 'utf8').matchAll(/^```(\w+)\n(.*?)\n```/gms)) {
    const lines = body.split('\n');
    if (kind === 'ts') writeFileSync(join(folder, /^\/\/ (\S+\.ts)\n/.exec(body)?.[1] ?? 'bot.ts'), `${body}\n`);
    else if (kind === 'diff') applyDiff(folder, lines);
    else if (kind === 'text') for (const line of lines) expect(printed).toContain(line);
    else {
      expect(kind).toBe('sh');
      if (edited) await afterEdits();
      printed = '';
      // The tests of installing run the lines that start with npm.
      for (const line of lines.filter((command) => !command.startsWith('npm '))) {
        const { stdout, stderr } = await runLine(folder, line);
        printed += stdout + stderr;
      }
      all += printed;
    }
    edited = kind === 'ts' || kind === 'diff';
  }
  return all;
}
