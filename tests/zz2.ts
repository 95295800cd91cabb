import {sql} from 'kysely';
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

const tx = await openPostgres('postgres://postgres@127.0.0.1:55020/webgestor_bulk_tenfold');
const salesCopy = new ColumnStore('/tmp/r/d10/estatisticas/rede', SALES_COPY);
for(let i=0;i<11;i++){ await sql.raw(`update resumo_vendas_dia set marca=default where dia='2026-12-30' and filial_id=${i+1}`).execute(tx); await readSalesCopy({tx,surroundings:{salesCopy,underWay:new Set()}},{dataI:'2025-12-31',dataF:'2026-12-31'},async()=>0); if(!i)for(const k in T)delete T[k];}
await readSalesCopy(
  { tx, surroundings: { salesCopy, underWay: new Set() } },
  { dataI: '2026-03-01', dataF: '2026-03-15' },
  async () => 0,
);
for(let i=0;i<11;i++){ await sql.raw(`update resumo_vendas_dia set marca=default where dia='2026-12-30' and filial_id=${i+1}`).execute(tx); await readSalesCopy({tx,surroundings:{salesCopy,underWay:new Set()}},{dataI:'2025-12-31',dataF:'2026-12-31'},async()=>0); if(!i)for(const k in T)delete T[k];}
for (const [k, v] of Object.entries(T)
  .sort((a, b) => b[1] - a[1])
  .slice(0, 12))
  console.log(Math.round(v), k);
await tx.destroy();
await salesCopy.close();
