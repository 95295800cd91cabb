import { openPostgres, ColumnStore } from '@webgestor/database';
import { SALES_COPY } from '@webgestor/sales/server';
import { readSalesCopy } from '../domains/sales/src/figures/refresh-copy.server.ts';
import { rmSync } from 'node:fs';
import { DuckDBConnection } from '@duckdb/node-api';
import pg from 'pg';
const T = {};
const wrap = (proto, m, tag) => {
  const o = proto[m];
  proto[m] = async function (t, ...a) {
    const s = performance.now();
    try {
      return await o.call(this, t, ...a);
    } finally {
      const k =
        tag +
        String(t.text ?? t)
          .replace(/\s+/g, ' ')
          .slice(0, 150);
      T[k] = (T[k] ?? 0) + performance.now() - s;
    }
  };
};
wrap(DuckDBConnection.prototype, 'runAndReadAll', 'D ');
wrap(pg.Client.prototype, 'query', 'P ');
rmSync('/tmp/r/cc', { recursive: true, force: true });
const tx = await openPostgres('postgres://postgres@127.0.0.1:55020/webgestor_bulk_tenfold');
const salesCopy = new ColumnStore('/tmp/r/cc', SALES_COPY);
console.time('all');
await readSalesCopy(
  { tx, surroundings: { salesCopy, underWay: new Set() } },
  { dataI: '2026-03-01', dataF: '2026-03-15' },
  async () => 0,
);
console.timeEnd('all');
for (const [k, v] of Object.entries(T)
  .sort((a, b) => b[1] - a[1])
  .slice(0, 12))
  console.log(Math.round(v), k);
await tx.destroy();
await salesCopy.close();
