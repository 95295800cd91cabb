import { decimal } from '@webgestor/core';
import { MOST_READINGS_AT_ONCE, receivingContract } from '@webgestor/invoices/contract';
import type { Work } from '@webgestor/server';
import { chunk } from 'es-toolkit';
import { sql } from 'kysely';
import { call } from './call.ts';

/** Counts the latest deliveries, once: one came whole, one short of a unit, and the count of a third is under way. */
export async function checkDeliveries(work: Work): Promise<void> {
  const { tx } = work;
  if (await tx.selectFrom('conferencias').select('conferencia_id').executeTakeFirst()) return;
  const { rows } = await sql<{ chave: string; lines: { linha: number; unidades: string }[] }>`
    select chave, json_agg(json_build_object('linha', linha, 'unidades', unidades::text) order by linha) as lines
    from (select * from notas_vigentes where valor_compra > 0 order by entrada desc, cab_nota_id limit 3) latest
    join itens_nota using (cab_nota_id)
    where natureza in ('purchase', 'free')
    group by chave
    order by count(*), chave`.execute(tx);

  for (const [index, { chave, lines }] of rows.entries()) {
    const one = await call(work, receivingContract.open, { codigo: chave });
    const isUnderWay = index === 2;
    const readings = (isUnderWay ? lines.slice(0, 5) : lines).flatMap(({ linha, unidades }) => {
      const units = decimal(unidades).minus(index === 0 && linha === 1 && lines.length > 1 ? 1 : 0);
      return units.gt(0) ? { leitura: String(linha), linha, codigo: units.toFixed() } : [];
    });
    for (const leituras of chunk(readings, MOST_READINGS_AT_ONCE))
      await call(work, receivingContract.scan, { ...one, leituras });
    if (isUnderWay) continue;
    await call(work, receivingContract.end, one);
    await call(work, receivingContract.conclude, one);
  }
}
