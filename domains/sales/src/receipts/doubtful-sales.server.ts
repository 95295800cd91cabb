import { notFound } from '@webgestor/contract';
import { among } from '@webgestor/database';
import { audit, type Work } from '@webgestor/server';
import { lockStores } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { discardCopies } from '../recording/cancel-sales.server.ts';
import { giveKeys } from './late-keys.server.ts';

// A pushed sale and a receipt that may be one sale. Both count until a person says.

function openDoubts({ tx, actor }: Work, storeId?: number | null) {
  return tx
    .selectFrom('vendas_em_duvida as d')
    .innerJoin('vendas as s', 's.venda_id', 'd.venda_id')
    .innerJoin('vendas as r', 'r.venda_id', 'd.cupom_venda_id')
    .where(among('s.filial_id', storeId ? [storeId] : actor.storeIds))
    .where('d.distintas', '=', false)
    .where(sql<boolean>`not (s.cancelado and r.cancelado)`);
}

export function countDoubtfulSales(
  work: Work,
  storeId?: number | null,
): Promise<{ quantidade: number; valor: string }> {
  return openDoubts(work, storeId)
    .select([sql<number>`count(*)`.as('quantidade'), sql<string>`coalesce(sum(r.receita), 0.00)`.as('valor')])
    .executeTakeFirstOrThrow();
}

interface Side {
  venda_id: number;
  numero: number;
  data_hora: string;
  total: string;
  itens: string;
}

const side = (name: 's' | 'r') => sql<Side>`json_build_object(
  'venda_id', ${sql.ref(`${name}.venda_id`)},
  'numero', ${sql.ref(`${name}.venda_nota_id`)},
  'data_hora', to_char(${sql.ref(`${name}.venda_data_hora`)} at time zone f.fuso, 'DD/MM/YYYY HH24:MI:SS'),
  'total', (${sql.ref(`${name}.receita`)} + ${sql.ref(`${name}.frete`)})::text,
  'itens', (
    select coalesce(string_agg(replace(trim_scale(itemvend_quant)::text, '.', ',') || ' × ' || produto, '; '
      order by linha), '')
    from itens_venda i join produtos using (produto_id) where i.venda_id = ${sql.ref(`${name}.venda_id`)}))`;

export function listDoubtfulSales(
  work: Work,
  { filial_id, pagina = 1, porPagina = 10 }: { filial_id?: number | null; pagina?: number; porPagina?: number },
): Promise<{ fantasia: string; enviada: Side; cupom: Side }[]> {
  return openDoubts(work, filial_id)
    .innerJoin('filiais as f', 'f.filial_id', 's.filial_id')
    .select(['f.fantasia', side('s').as('enviada'), side('r').as('cupom')])
    .orderBy('s.venda_data_hora')
    .orderBy('d.cupom_venda_id')
    .limit(porPagina)
    .offset((pagina - 1) * porPagina)
    .execute();
}

/** When they are the same, the pushed sale stays, with the receipt's key. */
export async function settleDoubtfulSale(
  work: Work,
  { venda_id, cupom_venda_id, mesma }: { venda_id: number; cupom_venda_id: number; mesma: boolean },
): Promise<{ msg: string }> {
  const { tx } = work;
  const query = openDoubts(work)
    .select(['s.filial_id', 's.documento', 's.venda_nota_id', 'r.chave', 'r.nf_id', 'r.serie_id', 'r.contingencia'])
    .where('d.venda_id', '=', venda_id)
    .where('d.cupom_venda_id', '=', cupom_venda_id);
  const read = () => query.executeTakeFirstOrThrow(() => notFound('Esta dúvida já foi resolvida.'));
  await lockStores(tx, [(await read()).filial_id]);
  const pair = await read();
  if (mesma) {
    await discardCopies(work, [cupom_venda_id]);
    await giveKeys(work, [{ ...pair, chave: pair.chave!, chave_deduzida: true }]);
  } else
    await tx
      .updateTable('vendas_em_duvida')
      .set({ distintas: true })
      .where((row) => row.and({ venda_id, cupom_venda_id }))
      .execute();
  const msg = `A venda ${pair.venda_nota_id} e o cupom ${pair.nf_id} ${mesma ? 'contam agora uma vez só' : 'continuam como duas vendas'}.`;
  await audit(work, {
    action: 'alterar',
    entity: 'vendas',
    record: venda_id,
    storeId: pair.filial_id,
    description: msg,
  });
  return { msg };
}
