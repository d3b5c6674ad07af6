import type { FastifyError } from 'fastify';
import type { ApiError } from '../../protocol/api.ts';
import type { ErrorCode } from '../../protocol/messages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { explainStoreError, isStoreError, isUnwritable } from '../store/errors.ts';

const statuses: Partial<Record<ErrorCode, number>> = {
  unauthorized: 401,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  'too-large': 413,
  'rate-limited': 429,
  full: 503,
};

export function statusOf({ code }: Refusal): number {
  return statuses[code] ?? 400;
}

/** The answer to a request that failed. `bodyLimit` is that of its route. */
export function failureOf(error: FastifyError | Refusal, bodyLimit: number): [status: number, body: ApiError] {
  const { message } = error;
  if (error instanceof Refusal) return [statusOf(error), { code: error.code, message }];
  if (isStoreError(error) && isUnwritable(error)) {
    return [503, { code: 'arena-fault', message: `the server's database failed: ${explainStoreError(error)}` }];
  }
  const status = error.statusCode ?? 500;
  if (status >= 500) return [status, { code: 'arena-fault', message: 'the arena failed; see its log' }];
  if (status === 413) return [status, { code: 'too-large', message: `it is larger than ${bodyLimit / 2 ** 20} MiB` }];
  if (status === 415)
    return [status, { code: 'bad-request', message: 'send JSON, as "Content-Type: application/json"' }];
  return [status, { code: status === 429 ? 'rate-limited' : 'bad-request', message }];
}
