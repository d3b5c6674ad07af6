// Loaded into a JavaScript or TypeScript bot under `rerun`. A bot in an endless loop cannot say where it is, so a second
// thread notices that the first has stopped beating, and interrupts it through the inspector to print its stack.
import { writeSync } from 'node:fs';
import { Session } from 'node:inspector';
import { isMainThread, Worker, workerData } from 'node:worker_threads';
import { stackOf } from '../../sdk/stack.ts';

const beatMs = 100;

function watch(beats: Int32Array, patienceMs: number): void {
  let [last, stillMs] = [0, 0];
  const timer = setInterval(() => {
    const now = Atomics.load(beats, 0);
    [last, stillMs] = [now, now === last ? stillMs + beatMs : 0];
    if (stillMs < patienceMs) return;
    clearInterval(timer);
    const session = new Session();
    session.connectToMainThread();
    const alive = setTimeout(() => {}, patienceMs);
    session.post('Runtime.evaluate', { expression: "globalThis[Symbol.for('matchyard.where')]()" }, () => {
      session.disconnect();
      clearTimeout(alive);
    });
  }, beatMs);
}

function sayWhere(): void {
  const error = new Error();
  const frames = (error.stack ?? '').split('\n').slice(3);
  error.stack = ['It has been busy for a long time, and is now', ...frames].join('\n');
  writeSync(2, `${stackOf(error)}\n`);
}

if (isMainThread) {
  const beats = new Int32Array(new SharedArrayBuffer(4));
  Object.defineProperty(globalThis, Symbol.for('matchyard.where'), { value: sayWhere });
  setInterval(() => Atomics.add(beats, 0, 1), beatMs).unref();
  new Worker(new URL(import.meta.url), { workerData: { beats }, execArgv: [] }).unref();
} else if (workerData?.beats) watch(workerData.beats, Number(process.env.MATCHYARD_SLOW_MS));
