import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { snowFight } from '../games/snow-fight/index.ts';
import { volcanoes } from '../games/volcanoes/index.ts';
import { PositionFile } from '../protocol/position.ts';
import { misfit } from '../protocol/validator.ts';
import { ask, loadPosition } from '../sdk/index.ts';
import { cliJson, exported, root, start } from './support/cli.ts';
import { needs } from './support/programs.ts';
import { scratch } from './support/scratch.ts';

describe('a saved position', () => {
  async function saved() {
    const folder = scratch();
    const { id } = await cliJson(folder, 'match', 'snow-fight', 'starter', 'random', '--seed', 'position');
    const log = await exported(folder, id);
    const frame = log.frames.filter(({ steps }) => steps[0].seat === 0 && steps.length > 2)[3];
    await cliJson(folder, 'rerun', id, '--seat', 'starter', '--turn', String(frame.turn), '--save', 'p.json');
    return { file: join(folder, 'p.json'), frame };
  }

  test('holds what the seat saw and played, and a bot can be asked about it', async () => {
    const { file, frame } = await saved();
    expect(misfit(PositionFile, JSON.parse(readFileSync(file, 'utf8')), 'position')).toBeUndefined();
    const position = loadPosition(snowFight, file);
    expect(position).toMatchObject({ seat: 0, turn: frame.turn, played: frame.steps.map(({ action }) => action) });
    expect(snowFight.legal(snowFight.imagine(position.view, 0, position.random), 0)).toEqual(position.legal);
    expect(position.events.length).toBeGreaterThan(0);

    let started = 0;
    const bot = {
      start: () => started++,
      async turn({ act, note, legal, view }) {
        view.pieces.length = 0;
        note('thinking');
        if ((await act(legal[0])).over) return legal[1];
      },
    };
    expect(await ask(bot, position)).toEqual({ actions: position.legal.slice(0, 2), notes: { text: 'thinking' } });
    expect([started, position.view.pieces.length > 0]).toEqual([1, true]);
  });

  test('is read by the Python SDK too', async (context) => {
    needs('python3', context);
    const { file, frame } = await saved();
    const code = `import json, sys, matchyard as m; from matchyard.games.snow_fight import game
p = m.load_position(game, sys.argv[1]); print(json.dumps([p.turn, p.played[0] in p.legal, m.to_json(p.played)]))`;
    const { stdout, stderr } = await start('python3', ['-B', '-c', code, file], join(root, 'sdk/python')).finished;
    expect(JSON.parse(stdout || '0'), stderr).toEqual([frame.turn, true, frame.steps.map(({ action }) => action)]);
  });

  test('reads the same when Windows has saved it again, and a wrong file is named', async () => {
    const { file } = await saved();
    const text = readFileSync(file, 'utf8');
    for (const encoding of ['utf8', 'utf16le']) {
      writeFileSync(file, `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`, encoding);
      expect(loadPosition(snowFight, file).view).toEqual(JSON.parse(text).turn.view);
    }
    expect(() => loadPosition(volcanoes, file)).toThrow('it is a position of "snow-fight", not of volcanoes');
    writeFileSync(file, text.replace('"formatVersion":1', '"formatVersion":2'));
    expect(() => loadPosition(snowFight, file)).toThrow('it has format 2');
    writeFileSync(file, '{"format": "matchyard-gamelog"}');
    expect(() => loadPosition(snowFight, file)).toThrow(/p\.json: this is not a position/);
  });
});
