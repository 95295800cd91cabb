import { VERSIONS } from './bench/released.ts';
import { benchBulkCommands } from './bench/catalogue.ts';
const now = VERSIONS.now;
VERSIONS.now = async (o) => {
  const p = await now(o);
  const s = p.serve;
  p.serve = async (a, e) => {
    const x = await s(a, e);
    return x;
  };
  const st = p.start;
  const rm = p.remove;
  let srv;
  p.start = (a, e) => (srv = st(a, e));
  p.remove = async () => {
    await srv.stop();
    await rm();
  };
  return p;
};
await benchBulkCommands(console.log);
