import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Long enough for a machine that runs the tests under two versions of Node at once.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'main',
          include: ['{protocol,games,sdk,arena,visualizer,test}/**/*.test.ts'],
          exclude: ['sdk/templates', 'test/install'],
          // These tests use no TLS, and start thousands of processes. Reading certificates doubles Node's start-up.
          env: { NODE_EXTRA_CA_CERTS: '' },
        },
      },
      // These install the package afresh, which can mean compiling SQLite several times.
      { extends: true, test: { name: 'install', include: ['test/install/*.test.ts'], testTimeout: 1_200_000 } },
    ],
  },
});
