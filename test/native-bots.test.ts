import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { bundledGames } from '../games/catalog.ts';
import { readNotes } from '../protocol/notes.ts';
import { outputOf } from './support/bots.ts';
import { cli, cliJson, exported, root } from './support/cli.ts';
import { needs } from './support/programs.ts';
import { scratch } from './support/scratch.ts';

// A probe is a student's edit of a template. Its name in the match chooses what it does, so that one build serves
// every test. Given an argument, it reads JSON from each line of its input and writes it back.
const cppProbe = `#include "matchyard.hpp"
const int loaded = std::printf("loading");
int* volatile nowhere = nullptr;
int descend(int depth) {
  volatile int kept = depth;
  return depth < 0 ? 0 : descend(depth + 1) ^ kept; // recurses
}
struct Bot {
  int turns = 0;
  Json play(matchyard::Turn& turn) {
    const std::string name = turn.start["players"][turn.seat]["name"].asString();
    const Json& first = turn.legal[0];
    if (++turns > 1) return first;
    if (name == "missing") return turn.view["bored"]; // misses
    if (name == "mistyped") return turn.view["board"][3].asString();
    if (name == "segfault") *nowhere = 1; // faults
    if (name == "recursion") return descend(0);
    if (name == "empty") return Json::array();
    if (name == "illegal") return Json::object({{"tile", "nowhere"}});
    if (name == "several") return Json::array({first, Json::object({{"tile", "nowhere"}})});
    if (name == "wordy") turn.note(std::string(300000, 'x'));
    std::cout << "pid " << getpid() << " é ";
    std::printf("%s", name.c_str());
    turn.note(name);
    turn.note("é");
    turn.mark(Json::object({{"type", "label"}, {"at", "N17"}, {"text", name}}));
    turn.search(Json::object({{"evaluation", -0.25}, {"nodes", std::nan("")}, {"line", std::vector<int>{1, 2}}}));
    return first;
  }
};
int main(int count, char**) {
  if (count == 1) matchyard::play<Bot>();
  for (std::string line; count > 1 && std::getline(std::cin, line);) {
    try {
      std::cerr << Json::parse(line).dump() + '\\n';
    } catch (const std::runtime_error& error) {
      std::cerr << error.what() << '\\n';
    }
  }
}`;

const javaProbe = `public class Bot {
  static { System.out.print("loading"); }
  int turns;
  Json play(Matchyard.Turn turn) {
    String name = turn.start.get("players").get(turn.seat).get("name").asString();
    Json first = turn.legal.get(0);
    if (++turns > 1) return first;
    if (name.equals("missing")) return turn.view.get("bored"); // misses
    if (name.equals("mistyped")) return Json.of(turn.view.get("board").get(3).asString());
    if (name.equals("recursion")) return Json.of(search.Deep.descend(0));
    if (name.equals("empty")) return Json.array();
    if (name.equals("illegal")) return Json.object("tile", "nowhere");
    if (name.equals("several")) return Json.array(first, Json.object("tile", "nowhere"));
    if (name.equals("wordy")) turn.note("x".repeat(300000));
    System.out.print("pid " + ProcessHandle.current().pid() + " é ");
    System.out.printf("%s", name);
    turn.note(name);
    turn.note("é");
    turn.mark(Json.object("type", "label", "at", "N17", "text", name));
    turn.search(Json.object("evaluation", -0.25, "nodes", Double.NaN, "line", new int[] {1, 2}));
    return first;
  }
  public static void main(String[] arguments) throws Exception {
    var out = new java.io.PrintStream(System.err, true, "UTF-8");
    for (String line : new String(System.in.readAllBytes(), "UTF-8").split("\\n")) {
      try {
        out.println(Json.parse(line));
      } catch (IllegalArgumentException error) {
        out.println(error.getMessage());
      }
    }
  }
}`;

const javaPackage = `package search;
public class Deep {
  public static int descend(int depth) { return descend(depth + 1) + 1; }
}`;

const lineOf = (source: string, text: string): number => source.slice(0, source.indexOf(text)).split('\n').length;

const causes = {
  missing: '"view" has no key "bored"; it has ["board"',
  mistyped: '"board[3]" is 0, not a string',
  empty: 'play() returned no action',
};

const languages = [
  {
    language: 'cpp',
    compiler: 'g++',
    strict: ['-Wall', '-Wextra', '-Werror', '-pedantic'],
    edits: { 'bot.cpp': cppProbe },
    echo: ['.build/bot', 'echo'],
    loneSurrogate: '\ufffd',
    // Only Linux has what finds a frame's file and line.
    frames:
      process.platform === 'linux'
        ? {
            missing: `bot.cpp:${lineOf(cppProbe, '// misses')}`,
            segfault: `bot.cpp:${lineOf(cppProbe, '// faults')}`,
            recursion: `descend(int) at bot.cpp:${lineOf(cppProbe, '// recurses')}`,
          }
        : { segfault: 'crashed: ' },
  },
  {
    language: 'java',
    compiler: 'javac',
    strict: ['-Xlint:all', '-Werror', '--release', '11'],
    edits: { 'Bot.java': javaProbe, 'search/Deep.java': javaPackage },
    echo: ['java', '-cp', '.build', 'Bot'],
    loneSurrogate: '\ud83d',
    frames: {
      missing: `(Bot.java:8)\n      > 8 | ${javaProbe.split('\n')[7]}\n\tat Matchyard.main`,
      recursion: `(Deep.java:3)\n      > 3 | ${javaPackage.split('\n')[2]}\n\t(`,
    },
  },
];

const manifestOf = (folder: string) => JSON.parse(readFileSync(join(folder, 'bot.json'), 'utf8'));

function useLocale(locale: string): void {
  for (const name of ['LC_ALL', 'LC_CTYPE', 'LANG']) vi.stubEnv(name, locale);
  onTestFinished(() => void vi.unstubAllEnvs());
}

async function play(game: string, ...args: string[]) {
  const folder = scratch();
  const { stdout, stderr } = await cli(folder, 'match', game, ...args, '--clock', 'off', '--json');
  expect(stdout, stderr).not.toBe('');
  const log = await exported(folder, JSON.parse(stdout).id);
  const reports = log.frames.flatMap((frame) => frame.reports).filter(({ seat }) => seat === 0);
  return {
    log,
    stderr,
    output: outputOf(log, 0).join(''),
    notes: reports.flatMap(({ notes = [] }) => notes),
    rejected: reports.flatMap(({ rejected = [] }) => rejected),
    actions: log.frames.flatMap(({ steps }) => steps).flatMap(({ seat, action }) => (seat === 0 ? [action] : [])),
  };
}

describe.each(languages)('the $language template', ({ language, compiler, strict, edits, echo, ...expected }) => {
  let home: string | undefined;
  let template: string;
  let probe: string;

  async function copy(folder: string, files: Record<string, string>): Promise<string> {
    cpSync(join(root, 'sdk/templates', language), folder, { recursive: true });
    const manifest = manifestOf(folder);
    manifest.build.push(...strict);
    for (const [name, text] of Object.entries({ ...files, 'bot.json': JSON.stringify(manifest) })) {
      mkdirSync(join(folder, name, '..'), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    expect((await play('volcanoes', folder, 'random')).log.forfeits).toEqual([]);
    return folder;
  }

  beforeEach(async (context) => {
    needs(compiler, context);
    useLocale('');
    home ??= mkdtempSync(join(tmpdir(), 'matchyard-'));
    template ??= await copy(join(home, 'mon bôt'), {});
    probe ??= await copy(join(home, 'probe'), edits);
  });

  afterAll(() => home && rmSync(home, { recursive: true, force: true }));

  const run = ([program, ...args]: string[], cwd: string, input: string, game?: string) =>
    spawnSync(program, args, { cwd, input, encoding: 'utf8', env: { ...process.env, MATCHYARD_GAME: game } });

  const echoed = (lines: string[]) =>
    run(echo, probe, lines.join('\n')).stderr.replace('loading', '').trimEnd().split(/\r?\n/);

  test.each(bundledGames.map(({ id }) => id))('plays %s from a folder with a space and an accent', async (game) => {
    const { log, notes, rejected, output } = await play(game, template, 'random', '--seed', 'native');
    expect([log.status, log.forfeits, rejected, output]).toEqual(['finished', [], [], '']);
    expect(readNotes(notes[0])).toEqual({
      text: `picked one of ${notes[0].search.nodes} at random`,
      search: { depth: 1, nodes: expect.any(Number), line: [expect.any(Object)] },
      marks: [],
    });
  });

  test('repeats a match by its seed', async () => {
    const actionsOf = async (seed: string) => (await play('volcanoes', template, 'random', '--seed', seed)).actions;
    const first = await actionsOf('a');
    expect(await actionsOf('a')).toEqual(first);
    expect((await actionsOf('b'))[0]).not.toEqual(first[0]);
  });

  test('stays warm in a tournament, with a new Bot for each match', async () => {
    const folder = scratch();
    const flags = ['--games', '3', '--jobs', '1', '--clock', 'off'];
    const { matches } = await cliJson(folder, 'tournament', 'volcanoes', probe, 'random', ...flags);
    const pids: string[] = [];
    for (const { id, players } of matches) {
      const seat = players.findIndex(({ name }) => name === 'probe');
      const output = outputOf(await exported(folder, id), seat).join('');
      pids.push(...(output.match(/pid \d+/g) ?? []));
    }
    expect(pids).toEqual([pids[0], pids[0], pids[0]]);
  });

  test('keeps unfinished lines out of the protocol, and quotes and emoji whole, in the C locale', async () => {
    useLocale('C');
    const name = 'Zoë "the \\ 🌋"';
    const { log, notes, output, stderr } = await play('volcanoes', `${name}=${probe}`, 'random');
    expect(log.forfeits).toEqual([]);
    expect(output.replace(/\d+/, 'N')).toBe(`loadingpid N é ${name}`);
    expect(stderr).toContain(` é ${name}`);
    expect(notes).toEqual([
      {
        text: `${name}\né`,
        marks: [{ type: 'label', at: 'N17', text: name }],
        search: { evaluation: -0.25, nodes: null, line: [1, 2] },
      },
    ]);
  });

  test('reports a rejected action, and plays on', async () => {
    const { log, rejected, output } = await play('volcanoes', `illegal=${probe}`, 'random');
    expect([log.forfeits, rejected.length]).toEqual([[], 1]);
    expect(output).toContain(`rejected {"tile":"nowhere"}: ${rejected[0].reason}`);
  });

  test('leaves out notes that would make its answer too long to be read', async () => {
    const { log, notes } = await play('volcanoes', `wordy=${probe}`, 'random');
    expect([log.forfeits, notes]).toEqual([[], [{ text: '[notes of over 128 KiB left out]' }]]);
  });

  test('sends several actions, reports errors, skips unknown messages, joins again and exits with its input', () => {
    const turn = { type: 'turn', view: { padding: 'x'.repeat(40_000) }, legal: [{ tile: 'N01' }] };
    const messages = [
      { type: 'start', seat: 0, players: [{ name: 'several' }], botSeed: 'a' },
      { ...turn, id: 1 },
      { type: 'novelty' },
      { type: 'error', code: 'out-of-turn', message: 'too late' },
      { ...turn, id: 2, rejected: { index: 1, reason: 'no such tile' } },
      { type: 'end' },
    ];
    const input = messages.map((message) => `${JSON.stringify(message)}\n`).join('');
    const { status, stdout, stderr } = run(manifestOf(probe).command, probe, input, 'volcanoes');
    const joining = { type: 'join', protocol: 1, game: 'volcanoes', name: language, legal: true };
    expect(JSON.parse(`[${stdout.trim().split('\n')}]`)).toEqual([
      joining,
      { type: 'act', id: 1, actions: [{ tile: 'N01' }, { tile: 'nowhere' }] },
      { type: 'act', id: 2, actions: [{ tile: 'N01' }] },
      joining,
    ]);
    expect(stderr).toBe('loadingerror out-of-turn: too late\nrejected {"tile":"nowhere"}: no such tile\n');
    expect(status).toBe(0);
  });

  test('says how to run it when it is started by hand', () => {
    useLocale('C.UTF-8');
    const { status, stderr } = run(manifestOf(template).command, template, '');
    expect([status, stderr]).toEqual([2, expect.stringContaining('matchyard match <game>')]);
  });

  test.each(Object.keys({ ...causes, ...expected.frames }))('forfeits, and says why and where: %s', async (name) => {
    const { log, output, stderr } = await play('volcanoes', `${name}=${probe}`, 'random');
    expect(log.forfeits).toMatchObject([{ seat: 0, cause: 'crash', detail: expect.stringMatching(/code 1|SIG/) }]);
    for (const text of [causes[name], expected.frames[name]].filter(Boolean)) {
      expect(output).toContain(text);
      expect(stderr.replaceAll(`[${name}] `, '')).toContain(text);
    }
  });

  test('reads and writes JSON as Node does, with or without escapes and spaces', () => {
    const values = [
      ...fc.sample(fc.jsonValue({ stringUnit: 'binary' }), { seed: 1, numRuns: 500 }),
      ...fc.sample(fc.string({ unit: 'binary-ascii' }), { seed: 2, numRuns: 200 }),
      ...fc.sample(fc.oneof(fc.double(), fc.float(), fc.maxSafeInteger()), { seed: 3, numRuns: 1000 }),
    ];
    const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
    const lines = values.flatMap((value) => [
      JSON.stringify(value),
      JSON.stringify(value, null, '\t')
        .replaceAll('\n', ' ')
        .replace(/[\x7f-\uffff]/g, escaped),
    ]);
    const canonical = (line: string) => JSON.stringify(JSON.parse(line));
    expect(echoed(lines).map(canonical)).toEqual(lines.map(canonical));
  });

  test('writes integers bare, infinities as null and keys in order', () => {
    const written = {
      '[1.0,-0,1e3,25E-1,-9007199254740991,1e+18]': '[1,0,1000,2.5,-9007199254740991,1000000000000000000]',
      '[1e999,-1e999,1e-999,0.1]': '[null,null,0,0.1]',
      '{"z":{ },"2":[ ],"1":"\\/","z":{}}': '{"z":{},"2":[],"1":"/"}',
    };
    const [lone, ...lines] = echoed(['"\\ud83d\\u0041"', ...Object.keys(written)]);
    expect(lines).toEqual(Object.values(written));
    expect(JSON.parse(lone)).toBe(`${expected.loneSurrogate}A`);
  });

  test('refuses what is not JSON', () => {
    const lines = [' ', '[1,]', '[1', '{"a" 1}', '{a:1}', '01', '1.', '-', '1e', 'nul', '1 2'];
    lines.push('"a', '"\\', '"\\x"', '"\\u12"', '"\t"');
    expect(echoed(lines)).toEqual(lines.map(() => expect.stringMatching(/^bad JSON: expected .+ at \d+$/)));
  });
});
