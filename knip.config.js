export default {
  ignoreExportsUsedInFile: true,
  // The system's own, which tests use where the machine has them.
  ignoreBinaries: ['mount', 'openssl', 'umount'],
  workspaces: {
    '.': {
      // The bundle leaves these out, so the installed package needs them.
      ignoreDependencies: ['@duckdb/node-api', '@electric-sql/pglite', '@node-rs/argon2', 'pdfmake', 'piscina'],
    },
    app: {
      entry: [
        'cli/main.ts',
        'web/main.tsx',
        'web/{vite.config,merge-refs}.ts',
        'web/public/assets/*.js',
        'scripts/*.{js,ts}',
      ],
    },
    core: { entry: ['**/*.test.ts'] },
    'domains/*': { entry: ['**/*.test.ts', 'src/*.generated.ts'], includeEntryExports: true },
    'domains/platform/*': { entry: ['**/*.test.ts', 'src/*.generated.ts', 'src/**/*-worker.ts'] },
    stories: { entry: ['*.stories.tsx', '.storybook/*.{ts,tsx}'] },
    tests: {
      entry: ['**/*.{test,journey}.ts', 'bench/*.ts', 'browser/global-setup.ts', 'support/{index,prepare-template}.ts'],
    },
  },
};
