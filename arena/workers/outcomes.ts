import { promisify } from 'node:util';
import { gunzipSync, gzip } from 'node:zlib';
import { messageOf } from '../../protocol/refusal.ts';
import { fitted } from '../../protocol/validator.ts';
import { Outcome } from './jobs.ts';
import { workerLimits } from './limits.ts';

const { packedResultBytes, resultBytes } = workerLimits;

const tooLarge: Outcome = {
  type: 'fault',
  fault: `a worker's result is larger than ${resultBytes / 2 ** 20} MiB, or ${packedResultBytes / 2 ** 20} MiB compressed`,
};

/** It compresses in another thread, so the worker's other matches go on. */
export async function packOutcome(outcome: Outcome): Promise<Buffer> {
  const text = Buffer.from(JSON.stringify(outcome));
  const packed = text.length > resultBytes ? undefined : await promisify(gzip)(text, { level: 3 });
  return packed && packed.length <= packedResultBytes ? packed : packOutcome(tooLarge);
}

/** Whatever is not an outcome comes back as a fault. */
export function unpackOutcome(packed: Buffer): Outcome {
  if (packed.length > packedResultBytes) return tooLarge;
  try {
    const text = gunzipSync(packed, { maxOutputLength: resultBytes, chunkSize: 2 ** 17 }).toString();
    return fitted(Outcome, JSON.parse(text), 'result');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') return tooLarge;
    return { type: 'fault', fault: `a worker's result cannot be read: ${messageOf(error)}` };
  }
}

/** What went wrong, if it is more likely the machine's doing than the game's or a bot's. */
export function ownFaultIn(outcome: Outcome): string | null {
  if (outcome.type === 'fault') return outcome.fault;
  return outcome.type === 'match' && outcome.thrown === undefined ? outcome.gamelog.fault : null;
}

/** Whether a bot or a build ended when it should not have. */
export function tellsOfCrash(outcome: Outcome): boolean {
  if (outcome.type === 'match') return outcome.gamelog.forfeits.some(({ cause }) => cause === 'crash');
  return outcome.type !== 'fault' && outcome.failure !== undefined;
}
