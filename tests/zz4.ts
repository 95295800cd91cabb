import { install } from './support/installation.ts';
import { signedIn } from './bench/served.ts';
import { timed } from './bench/measure.ts';
import { backgroundWork } from '@webgestor/contract';
import { dashboardContract } from '@webgestor/analytics/contract';
const p = await install({ embedded: true });
let s;
console.log('first', await timed(async () => (s = await p.serve([], { WEBGESTOR_DATA: '/tmp/r/s1' }))));
const api = await signedIn(s);
const t = Date.now();
console.log((await api(dashboardContract.totals, { tipo: 'mes' })).lista);
for (;;) {
  await new Promise((r) => setTimeout(r, 5000));
  const w = await timed(() => api(dashboardContract.totals, { tipo: 'mes' }));
  const l = (await api(backgroundWork, {})).lista;
  console.log(Math.round((Date.now() - t) / 1000), w.toFixed(1), l.map((x) => x.feito + '/' + x.total).join());
  if (!l.length) break;
}
console.log((await api(dashboardContract.totals, { tipo: 'mes' })).lista, s.stderr);
await s.stop();
await p.remove();
