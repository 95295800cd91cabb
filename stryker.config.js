export default {
  testRunner: 'vitest',
  plugins: ['@stryker-mutator/vitest-runner'],
  vitest: { configFile: 'core/vitest.config.ts', related: false },
  mutate: ['core/src/**/*.ts', '!**/*.test.ts', '!core/src/testing/**'],
  ignorePatterns: ['/*', '!/core', '!/package.json', '!/tsconfig.json', 'dist'],
  tempDirName: '.cache/stryker',
  reporters: ['clear-text', 'progress-append-only', 'html'],
  htmlReporter: { fileName: '.cache/mutation.html' },
  clearTextReporter: { logTests: false, reportTests: false },
  thresholds: { high: 95, low: 90, break: 90 },
};
