import { expect, onTestFinished, test, vi } from 'vitest';
import { WorkQueue } from './queue.ts';

function queueOf(ladderMatches = 0) {
  const [state, started] = [{ capacity: 1, left: ladderMatches }, []];
  const add = (kind, name = kind) => queue.run(kind, [], async () => void started.push(name));
  const queue = new WorkQueue({
    capacity: () => state.capacity,
    refill: () => void (state.left-- > 0 && add('ladder')),
  });
  onTestFinished(() => queue.stop('over'));
  return { queue, state, started, add };
}

test('urgent work goes first, and challenges take turns with the ladder', async () => {
  const { queue, started, add } = queueOf(2);
  for (const kind of ['challenge', 'challenge', 'challenge', 'challenge', 'final', 'again']) add(kind);
  for (const name of ['early', 'late']) add('trial', name);
  queue.start();
  await vi.waitFor(() => expect(started).toHaveLength(10), 30_000);
  expect(started.join(' ')).toBe('early late again final challenge ladder challenge ladder challenge challenge');
});

test('no more plays than there is room for, and work that fails gives its room back', async () => {
  const { queue, state } = queueOf();
  const ends = [];
  const runs = [0, 1, 2, 3].map(() =>
    queue.run('final', [], () => new Promise((_, fail) => ends.push(fail))).catch(String),
  );
  queue.start();
  await vi.waitFor(() => expect([queue.playing.length, queue.waiting.length]).toEqual([1, 3]), 30_000);
  state.capacity = 2;
  await vi.waitFor(() => expect(ends).toHaveLength(2), 30_000);
  ends[0]('failed');
  await vi.waitFor(() => expect(ends).toHaveLength(3), 30_000);
  const stopped = queue.stop('stopped');
  for (const fail of ends) fail('aborted');
  await stopped;
  expect(await Promise.all(runs)).toEqual(['failed', 'aborted', 'aborted', 'stopped']);
  await expect(queue.run('trial', [], async () => {})).rejects.toBe('stopped');
});
