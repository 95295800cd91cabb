import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: import.meta.dirname,
  test: {
    name: 'core',
    include: ['src/**/*.test.ts'],
    setupFiles: 'src/testing/seed-properties.ts',
    // A property may be asked for any number of runs.
    testTimeout: 0,
    isolate: false,
    maxWorkers: 2,
  },
});
