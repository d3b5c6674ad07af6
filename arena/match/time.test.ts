import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { attentiveTime } from './time.ts';

function work(ms: number): void {
  for (const until = performance.now() + ms; performance.now() < until; );
}

test('an answer that waits while the arena works for others, as for a flood, is charged none of that', async () => {
  const { port1: bot, port2: arena } = new MessageChannel();
  const watch = attentiveTime().start(10, () => expect.unreachable('the alarm rang'));
  bot.postMessage('answer');
  work(15);
  await once(arena, 'message');
  work(15);
  expect(watch.elapsedMs()).toBeLessThan(10);
  watch.stop();
  bot.close();
});

test('a bot that is silent runs out of time, on an idle arena and on one that never rests', async () => {
  for (const pause of [() => sleep(5), () => new Promise((done) => setImmediate(() => done(work(3))))]) {
    let rung = false;
    const watch = attentiveTime().start(50, () => (rung = true));
    for (let round = 0; round < 5000 && !rung; round++) await pause();
    expect([rung, watch.elapsedMs() >= 50]).toEqual([true, true]);
    watch.stop();
  }
});
