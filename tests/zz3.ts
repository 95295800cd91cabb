import { openPostgres } from '@webgestor/database';
import { duckDbOf } from './bench/duckdb.ts';
import { typical } from './bench/served.ts';
import { statisticsCases } from './bench/statistics-cases.ts';
const db = await openPostgres('postgres://postgres@127.0.0.1:55020/webgestor_bulk_tenfold');
const d = await duckDbOf(db);
for (const c of statisticsCases({ from: '2025-12-31', to: '2026-12-31' }))
  console.log('bare', c.name, Math.round(1000 * (await typical(() => d.query(c.scan), 6))));
d.close();
await db.destroy();
