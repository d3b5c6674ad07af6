import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { root, start } from './cli.ts';
import { scratch } from './scratch.ts';

/** A user's project, with Matchyard linked into it. */
export function project(files) {
  const folder = scratch({ 'package.json': '{"type": "module"}', ...files });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(root, join(folder, 'node_modules/matchyard'));
  return folder;
}

/** What the compiler says of these files, as a user's strict project would have it. */
export async function typeErrors(folder: string, files: string[]): Promise<string> {
  const tsc = [join(root, 'node_modules/typescript/bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext'];
  return (await start(process.execPath, [...tsc, ...files], folder).finished).stdout;
}

export function codeBlocks(markdown: string, language: string): string[] {
  return [...markdown.matchAll(/^```(\w+)\n(.*?)^```/gms)]
    .filter(([, tag]) => tag === language)
    .map(([, , code]) => code);
}

/** A TypeScript bot on the SDK. `turn` runs before it returns its first legal action. */
export function sdkBot({ top = '', turn = '', hooks = '' } = {}): string {
  return `import { play } from 'matchyard/sdk';
import { volcanoes } from 'matchyard/games/volcanoes';
${top}
play(volcanoes, { ${hooks} async turn({ legal, turn, random }) {
${turn}
return legal[0];
} });`;
}

/** An ES module that speaks the protocol itself, on stdin and stdout. By default it joins again after each end. */
export function rawBot({ top = '', start = '', turn = '', end = 'join()' } = {}): string {
  return `import { createInterface } from 'node:readline';
const send = (message) => console.log(JSON.stringify(message));
const join = () => send({ type: 'join', protocol: 1, game: process.env.MATCHYARD_GAME, name: 'raw', legal: true });
${top}
join();
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === 'start') { ${start} }
  if (message.type === 'end') { ${end} }
  if (message.type !== 'turn') continue;
  ${turn}
  send({ type: 'act', id: message.id, actions: [message.legal[0]] });
}`;
}

/** A raw bot that starts quickly, and chooses among its legal actions by its seed alone. */
export function seededBot({ top = '', turn = '' } = {}): string {
  return rawBot({
    top: `let state = 0; ${top}`,
    start: 'state = Number.parseInt(message.botSeed.slice(0, 7), 16) + 1;',
    turn: `${turn}; state = (state * 48271) % 2147483647; message.legal = [message.legal[state % message.legal.length]];`,
  });
}

/** All that a seat printed, by turn. */
export function outputOf(log, seat: number): string[] {
  return log.frames.map(({ reports }) => reports.find((report) => report.seat === seat)?.output ?? '');
}

/** A process that is dead but not yet reaped by its parent does not count. */
export function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** What the compiler says of a folder under its own tsconfig.json, as an editor would. */
export async function projectErrors(folder: string): Promise<string> {
  return (await start(process.execPath, [join(root, 'node_modules/typescript/bin/tsc')], folder).finished).stdout;
}
