import { fileURLToPath } from 'node:url';
import { defaultExclude, defineConfig } from 'vitest/config';

const conditions = ['webgestor-source', 'node'];

export default defineConfig({
  resolve: { alias: { '@webgestor/testing': fileURLToPath(new URL('tests/support/index.ts', import.meta.url)) } },
  ssr: { resolve: { conditions } },
  test: {
    env: { WEBGESTOR_OFFLINE: '1' },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,

    projects: [
      'core',
      {
        extends: true,
        test: {
          name: 'product',
          include: ['{app,domains,tests}/**/*.test.ts'],
          // These always use the embedded database, so a run on PostgreSQL would only repeat them.
          exclude: [...defaultExclude, ...(process.env.TEST_DATABASE_URL ? ['**/embedded/*'] : [])],
          setupFiles: 'core/src/testing/seed-properties.ts',
          globalSetup: 'tests/support/prepare-template.ts',
          // Files share one database per worker, which is emptied before each test.
          isolate: false,
        },
      },
    ],
  },
});
