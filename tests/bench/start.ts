import { setTimeout as sleep } from 'node:timers/promises';
import { dashboardContract } from '@webgestor/analytics/contract';
import { backgroundWork } from '@webgestor/contract';
import { HEAD_OFFICE } from '../support/documents.ts';
import { SETUP } from '../support/installation.ts';
import { compared, measureCommand, median, seconds, timed } from './measure.ts';
import { beforeAndNow, VERSIONS } from './released.ts';
import { signedIn } from './served.ts';

/** Opens the dashboard every five seconds until the history is in, and gives how long each took. */
async function visitWhileFilling(api) {
  const waits = [];
  do {
    await sleep(5000);
    waits.push(await timed(() => api(dashboardContract.totals, { tipo: 'mes' })));
  } while ((await api(backgroundWork, {})).lista.length > 0);
  return waits;
}

async function serveSample(report, install) {
  const program = await install({ embedded: true });
  try {
    let server;
    const start = () => timed(async () => (server = await program.serve([])));
    const first = await start();
    if (install === VERSIONS.now) {
      let waits;
      const filling = await timed(async () => (waits = await visitWhileFilling(await signedIn(server))));
      report('Filling in the older months, behind the panel', seconds(filling));
      report('  A request meanwhile: median and slowest', [median(waits), Math.max(...waits)].map(seconds).join(', '));
    }
    await server.stop();
    return [first, await start()];
  } finally {
    await program.remove();
  }
}

export async function benchStart(report) {
  const [before, now] = await beforeAndNow((install) => serveSample(report, install));
  report('Serving the sample for the first time (target: 0.17×)', compared([before[0], now[0]]));
  report('Serving it again', compared([before[1], now[1]]));
}

export async function benchCommands(report) {
  const [before, now] = await beforeAndNow(async (install) => {
    const program = await install({ embedded: true });
    const time = async (args) => (await measureCommand(program, args)).time;
    const issueKey = () => time(['store', 'key', HEAD_OFFICE.cnpj]);
    const figures = [await time(SETUP), median([await issueKey(), await issueKey(), await issueKey()])];
    return program.remove().then(() => figures);
  });
  report('`setup`, embedded', compared([before[0], now[0]]));
  report('`store key` on that folder', compared([before[1], now[1]]));
}
