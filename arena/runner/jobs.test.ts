import { expect, test } from 'vitest';
import { defaultJobs } from './jobs.ts';

test('the default number of jobs does not oversubscribe the cores', () => {
  expect([1, 2, 3, 8, 64].map((cores) => defaultJobs(2, cores))).toEqual([1, 1, 1, 4, 32]);
});
