import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'main',
          include: ['{protocol,games,sdk,arena,visualizer,test}/**/*.test.ts'],
          exclude: ['sdk/templates', 'test/install'],
        },
      },
      // These install the package afresh, which can mean compiling SQLite several times.
      { extends: true, test: { name: 'install', include: ['test/install/*.test.ts'], testTimeout: 1_200_000 } },
    ],
  },
});
