import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { install } from '../support/installation.ts';
import { seconds, timed } from './measure.ts';

const stamps = () => String(['node_modules/.installed', 'dist/.built'].map((path) => statSync(path).mtimeMs));

export async function benchStart(report) {
  const program = await install({ embedded: true });
  try {
    for (const what of ['Building the sample chain and serving it (target: about 60 s)', 'Serving it again']) {
      let server;
      report(what, seconds(await timed(async () => (server = await program.serve([])))));
      await server.stop();
    }
  } finally {
    await program.remove();
  }
  const before = stamps();
  const time = await timed(() => execFileSync('npm', ['start', '--', '--version']));
  report(
    'npm start -- --version, with nothing changed',
    `${seconds(time)}, ${stamps() === before ? 'no install or build' : 'it rebuilt'}`,
  );
}
