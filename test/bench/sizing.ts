// What a contest of 1,000 teams costs, for the sizing in docs/hosting.md. It needs Linux, the sandbox and each compiler.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seedContest } from './sizing/field.ts';
import { measurePolls } from './sizing/polls.ts';
import { serveContest } from './sizing/served.ts';
import { measureStorage } from './sizing/storage.ts';
import { measureUploads } from './sizing/uploads.ts';

const folder = mkdtempSync(join(tmpdir(), 'matchyard-bench-'));
try {
  await measureStorage(folder);
  const field = await seedContest(folder);
  const server = await serveContest(folder);
  try {
    await measurePolls(server, field);
    await measureUploads(server, field, folder);
  } finally {
    await server.stop();
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
