// The entry of every npm script that must work on a machine with only Node: it installs and builds when needed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const PNPM = 'pnpm@10.34.10';
const root = fileURLToPath(new URL('../..', import.meta.url));
const [task, ...args] = process.argv.slice(2);

function run(command, commandArgs, env = {}, stdout = 'inherit') {
  // On Windows npx is a batch file, which only a shell runs. Node 24 warns of a shell that is given separate arguments.
  const shell = process.platform === 'win32' && command === 'npx';
  const { status } = spawnSync(shell ? [command, ...commandArgs].join(' ') : command, shell ? [] : commandArgs, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: ['inherit', stdout, 'inherit'],
    shell,
  });
  if (status !== 0) process.exit(status ?? 1);
}

function filesUnder(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules' && name !== 'dist' && !name.endsWith('.test.ts'))
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(join(folder, entry.name)) : [join(folder, entry.name)]));
}

/** Runs `step` unless the stamp shows that it already ran on these very files. */
function whenChanged(stamp, files, step) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(join(root, file)));
  const digest = hash.digest('hex');
  const path = join(root, stamp);
  if (existsSync(path) && readFileSync(path, 'utf8') === digest) return;
  step();
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, digest);
}

// Both steps print to stderr, which keeps a command's JSON alone on stdout.
function install() {
  whenChanged('node_modules/.installed', ['pnpm-lock.yaml'], () => {
    const flags = ['--frozen-lockfile', '--prod=false', '--config.confirm-modules-purge=false'];
    run('npx', ['--yes', PNPM, 'install', ...flags], { WEBGESTOR_INSTALLING: '1' }, process.stderr);
  });
}

function build() {
  install();
  const sources = ['package.json', 'pnpm-lock.yaml', ...['core', 'domains', 'app'].flatMap(filesUnder)];
  whenChanged('dist/.built', sources, () => run(process.execPath, ['app/scripts/build.js'], {}, process.stderr));
}

function vitest(vitestArgs, env) {
  install();
  run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...vitestArgs], env);
}

const tasks = {
  build,
  test() {
    // The command line is tested as it is shipped.
    build();
    vitest(args);
  },
  browser() {
    build();
    run(process.execPath, ['node_modules/@playwright/test/cli.js', 'test', ...args], {
      NODE_OPTIONS: '--conditions=webgestor-source',
    });
  },
  faults() {
    build();
    for (const url of new Set(['', process.env.TEST_DATABASE_URL ?? '']))
      vitest(['tests/faults', ...args], { FAULTS: 'full', TEST_DATABASE_URL: url });
  },
  properties() {
    const { values } = parseArgs({ args, options: { seed: { type: 'string' }, runs: { type: 'string' } } });
    vitest(['--project', 'core', '-t', 'properties'], { PROPERTY_SEED: values.seed, PROPERTY_RUNS: values.runs });
  },
  prepare() {
    // pnpm runs `prepare` after each install, ours included.
    if (!process.env.WEBGESTOR_INSTALLING) build();
  },
  async start() {
    build();
    // npm moves to the package's folder, but the user's relative paths mean the one they typed the command in.
    process.chdir(process.env.INIT_CWD ?? process.cwd());
    process.argv.splice(2, 1);
    await import(new URL('../../dist/webgestor.js', import.meta.url));
  },
};

await tasks[task]();
