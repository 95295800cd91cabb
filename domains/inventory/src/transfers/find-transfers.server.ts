import { PRODUCT_NAME } from '@webgestor/catalog/server';
import { groupBy, notFound } from '@webgestor/contract';
import type { StockBatch } from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import { handle, type SearchSource, type Work } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';
import {
  type ListedTransfer,
  type Transfer,
  TRANSFER_STATES,
  transfersContract,
  transfersScreen,
} from './transfers.contract.ts';

const STATE = sql`
  case when cancelada_em is not null then 'cancelada' when recebida_em is null then 'transito' else 'recebida' end`;

function involving(storeIds: readonly number[]): RawBuilder<boolean> {
  return sql`(${among('origem_id', storeIds)} or ${among('destino_id', storeIds)})`;
}

async function listed(tx: Database, which: RawBuilder<unknown>, page = sql``): Promise<ListedTransfer[]> {
  const { rows } = await sql<ListedTransfer>`
    select t.*, ${STATE} as situacao, o.fantasia as origem, d.fantasia as destino, o.fuso, lines.*
    from (select * from transferencias where ${which} order by transferencia_id desc ${page}) t
    join filiais o on o.filial_id = t.origem_id
    join filiais d on d.filial_id = t.destino_id,
    lateral (select count(*) as itens, sum(valor) as valor from itens_transferencia
      where transferencia_id = t.transferencia_id) lines
    order by transferencia_id desc`.execute(tx);
  return rows;
}

/** Those of these transfers that leave or reach one of the stores. */
export async function readTransfers(
  tx: Database,
  storeIds: readonly number[],
  ids: readonly number[],
): Promise<Transfer[]> {
  const lines = await tx
    .selectFrom('itens_transferencia')
    .innerJoin('produtos as p', 'p.produto_id', 'itens_transferencia.produto_id')
    .selectAll('itens_transferencia')
    .select(PRODUCT_NAME.as('produto'))
    .where(among('transferencia_id', ids))
    .orderBy('linha')
    .execute();
  const linesOf = groupBy(lines, ({ transferencia_id }) => transferencia_id);
  const heads = await listed(tx, sql`${involving(storeIds)} and ${among('transferencia_id', ids)}`);
  return heads.map((head) => ({
    ...head,
    item: linesOf.get(head.transferencia_id)!.map((line) => ({
      ...line,
      lotes: (line.lotes as StockBatch[]).map(({ number, expiresOn, quantity }) => ({
        num_lote: number,
        validade: expiresOn,
        quantidade: quantity,
      })),
    })),
  }));
}

export async function requireTransfer({ tx, actor }: Work, id: number): Promise<Transfer> {
  const [transfer] = await readTransfers(tx, actor.storeIds, [id]);
  if (!transfer) throw notFound('Transferência não encontrada.');
  return transfer;
}

export const listTransfers = handle(
  transfersContract.list,
  async ({ loja, situacao, pagina = 1, porPagina = 10 }, { tx, actor }) => {
    const ours = sql`${involving(actor.storeIds)} and ${loja ? involving([loja]) : sql`true`}`;
    const which = situacao ? sql`${ours} and ${STATE} = ${situacao}` : ours;
    const { rows } = await sql<{ total: number; em_transito: string }>`
    select (select count(*) from transferencias where ${which}) as total, coalesce(sum(valor), 0.00) as em_transito
    from transferencias
    join itens_transferencia using (transferencia_id)
    where ${ours} and ${STATE} = 'transito'`.execute(tx);
    return { ...rows[0]!, lista: await listed(tx, which, sql`limit ${porPagina} offset ${(pagina - 1) * porPagina}`) };
  },
);

export const transferSearch: SearchSource = {
  screen: transfersScreen,
  async find({ tx, actor }, typed) {
    const id = /^t\D*(\d{1,9})$/i.exec(typed)?.[1];
    const found = id ? await readTransfers(tx, actor.storeIds, [Number(id)]) : [];
    return found.map(({ transferencia_id, situacao }) => ({
      id: transferencia_id,
      titulo: `Transferência ${transferencia_id}`,
      detalhe: TRANSFER_STATES[situacao],
    }));
  },
};
