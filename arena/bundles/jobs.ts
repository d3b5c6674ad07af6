// Long work, written once for a command that has nothing else to do and for a server that must keep its clocks.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { promisify } from 'node:util';
import { deflateRaw, deflateRawSync, inflateRaw, inflateRawSync } from 'node:zlib';

/** Something that can be done on this thread, or on another. */
interface Errand {
  here(): Buffer;
  away(): Promise<Buffer>;
}

/** It yields nothing where it may be paused, and an errand to be given its result. */
export type Job<Result> = Generator<Errand | undefined, Result, Buffer | undefined>;

const turnMs = 5;
const sliceBytes = 2 ** 20;
/** Below this, a trip to another thread costs more than the work. */
const errandBytes = 64 * 1024;

export function atOnce<Result>(job: Job<Result>): Result {
  for (let step = job.next(); ; ) {
    if (step.done) return step.value;
    let result: Buffer | undefined;
    try {
      result = step.value?.here();
    } catch (error) {
      step = job.throw(error);
      continue;
    }
    step = job.next(result);
  }
}

export async function inTurns<Result>(job: Job<Result>): Promise<Result> {
  let since = performance.now();
  for (let step = job.next(); ; ) {
    if (step.done) return step.value;
    if (performance.now() - since > turnMs) {
      await nextTurn();
      since = performance.now();
    }
    step = step.value
      ? await step.value.away().then(
          (result) => job.next(result),
          (error: unknown) => job.throw(error),
        )
      : job.next();
  }
}

/** Pieces that each take a few milliseconds to hash or write. */
export function* slicesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += sliceBytes) yield bytes.subarray(at, at + sliceBytes);
}

function* run(errand: Errand, bytes: number): Job<Buffer> {
  return (yield bytes < errandBytes ? undefined : errand) ?? errand.here();
}

/** zlib gives a small result as a view of a whole chunk, which it then keeps alive. */
const chunkFor = (bytes: number): number => Math.min(bytes + 64, sliceBytes);

export function deflated(bytes: Uint8Array): Job<Buffer> {
  const options = { chunkSize: chunkFor(bytes.length) };
  const away = (): Promise<Buffer> => promisify(deflateRaw)(bytes, options);
  return run({ here: () => deflateRawSync(bytes, options), away }, bytes.length);
}

/** Throws unless the result has that size, and never holds much more. */
export function* inflated(data: Uint8Array, size: number): Job<Buffer> {
  const options = { maxOutputLength: size + 1, chunkSize: size + 64 };
  const away = (): Promise<Buffer> => promisify(inflateRaw)(data, options);
  const bytes = yield* run({ here: () => inflateRawSync(data, options), away }, Math.max(size, data.length));
  if (bytes.length !== size) throw new Error('a file is not of the size that is given for it');
  return bytes;
}
