import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { seededBot } from './support/bots.ts';
import { cliJson, cliPath, start, startCli } from './support/cli.ts';
import { played, randomBot } from './support/played.ts';
import { freePort } from './support/ports.ts';
import { needs } from './support/programs.ts';
import { scratch } from './support/scratch.ts';

describe('rerun --debug', () => {
  test("stops Node's debugger in the chosen turn, one step from the bot's own code", async () => {
    const { folder, id } = await played({ 'bot.ts': randomBot() });
    const port = String(await freePort());
    const running = startCli(folder, 'rerun', id, 'bot.ts', '--turn', '5', '--debug', '--debug-port', port);
    const socket = new WebSocket((await running.printed(/ws:\/\/127\.0\.0\.1:\S+/))[0]);
    onTestFinished(() => socket.terminate());
    await once(socket, 'open');
    const hear = (wanted) =>
      new Promise((resolve) => socket.on('message', (data) => wanted(JSON.parse(data)) && resolve(JSON.parse(data))));
    let calls = 0;
    const call = (method, params = {}) => socket.send(JSON.stringify({ id: ++calls, method, params }));
    async function frameAfter(method) {
      const paused = hear((message) => message.method === 'Debugger.paused');
      call(method);
      return (await paused).params.callFrames[0];
    }

    call('Debugger.enable');
    const { callFrameId } = await frameAfter('Runtime.runIfWaitingForDebugger');
    call('Debugger.evaluateOnCallFrame', { callFrameId, expression: 'now.turn' });
    expect((await hear(({ id }) => id === calls)).result.result.value).toBe(5);
    await frameAfter('Debugger.stepInto');
    expect((await frameAfter('Debugger.stepInto')).functionName).toBe('turn');
    call('Debugger.resume');
    expect(await running.finished).toMatchObject({ code: 0, stdout: expect.stringContaining('up to turn 5') });
  });

  test("opens pdb in a Python bot's own function, and takes commands from the terminal", async (context) => {
    needs('python3', context);
    const folder = scratch();
    await cliJson(folder, 'new', 'bot', 'py', '--game', 'volcanoes', '--language', 'python');
    await cliJson(folder, 'match', 'volcanoes', 'py', 'random');
    await cliJson(folder, 'match', 'volcanoes', 'starter', 'random');
    const args = [cliPath, 'rerun', 'last', 'py', '--turn', '5', '--debug'];
    const running = start(process.execPath, args, folder, process.env, { stdio: 'pipe' });
    await running.printed(/bot\.py\(\d+\)bot\(\)\n-> best = max.*\n\(Pdb\) /);
    running.child.stdin.write('p turn.turn * 1001\nc\n');
    expect(await running.finished).toMatchObject({ code: 0, stderr: expect.stringContaining('(Pdb) 5005') });
  });

  test('starts any other bot by its debug command, and holds it before the turn until Enter', async () => {
    const manifest = { command: [process.execPath, 'bot.mjs'], debug: [process.execPath, 'bot.mjs', 'debugged'] };
    const bot = seededBot({ turn: 'console.error(process.argv[2], message.turn)' });
    const folder = scratch({ 'team/bot.mjs': bot, 'team/bot.json': JSON.stringify(manifest) });
    const { id } = await cliJson(folder, 'match', 'volcanoes', 'team', 'random');
    const args = [cliPath, 'rerun', id, 'team', '--turn', '4', '--debug'];
    const running = start(process.execPath, args, folder, process.env, { stdio: 'pipe' });
    await running.printed(/press Enter/);
    running.child.stdin.write('\n');
    expect((await running.finished).stderr).toMatch(/debugged 1\nTurn 4 is next.*\ndebugged 4\n$/);
  });
});
