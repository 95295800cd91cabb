import { notFound, pluck, pluralise, SAVED } from '@webgestor/contract';
import { alphabetical, type Database, updateRows } from '@webgestor/database';
import { type Area, assertCurrent, audit, handle } from '@webgestor/server';
import { lockStores, requireStoreRow } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { wordingOf } from '../receipts/receipt-facts.server.ts';
import { reattributeSales, rulesOfStores } from './attribute-sales.server.ts';
import { receiptRulesContract, receiptRulesScreen, type StoreRules } from './receipt-rules.contract.ts';

const PREVIEWED = 30;
const RECEIPTS_AT_A_TIME = 1000;

/** The version of the usual phrases is 0. */
async function rulesOf(tx: Database, storeId: number): Promise<StoreRules & { versao: number }> {
  const { seller, popularPharmacy, pbm, ignored } = (await rulesOfStores(tx, [storeId])).get(storeId)!;
  const stored = await tx
    .selectFrom('regras_cupom')
    .select('versao')
    .where('filial_id', '=', storeId)
    .executeTakeFirst();
  return {
    vendedor: [...seller],
    farmacia_popular: [...popularPharmacy],
    pbm: [...pbm],
    ignorar: [...ignored],
    versao: stored?.versao ?? 0,
  };
}

function sellersOf(tx: Database, storeId: number) {
  return tx
    .selectFrom('vendedores')
    .select(['vendedor_id', 'vendedor'])
    .where(
      sql<boolean>`coalesce(filial_id, ${storeId}) = ${storeId}
      or vendedor_id in (select vendedor_id from vendedores_cupom where filial_id = ${storeId})`,
    )
    .orderBy(alphabetical('vendedor'))
    .execute();
}

const read = handle(receiptRulesContract.read, async ({ filial_id }, { tx }) => {
  const { fuso } = await requireStoreRow(tx, filial_id);
  const vendedores = await tx
    .selectFrom('vendedores_cupom')
    .selectAll()
    .where('filial_id', '=', filial_id)
    .orderBy('texto')
    .execute();
  const latest = await tx
    .selectFrom('cupons')
    .selectAll()
    .where('filial_id', '=', filial_id)
    .orderBy('emissao', 'desc')
    .limit(PREVIEWED)
    .execute();
  const wording = await wordingOf(tx, latest);
  const counts = await tx
    .selectFrom('vendas as v')
    .leftJoin('cupons as c', 'c.chave', 'v.chave')
    .select([sql<number>`count(cupom_id)`.as('guardados'), sql<number>`count(*) - count(cupom_id)`.as('sem_xml')])
    .where('v.filial_id', '=', filial_id)
    .where('v.origem', '<>', 'api')
    .executeTakeFirstOrThrow();
  return {
    ...counts,
    regras: { ...(await rulesOf(tx, filial_id)), vendedores },
    opcoes: await sellersOf(tx, filial_id),
    cupons: latest.map((receipt, index) => ({
      ...receipt,
      ...wording[index]!,
      payments: wording[index]!.payments.map((payment) => ({ ...payment, card: null })),
      fuso,
    })),
  };
});

const save = handle(receiptRulesContract.save, async ({ filial_id, vendedores = [], versao, ...rules }, work) => {
  const { tx } = work;
  const { fantasia } = await requireStoreRow(tx, filial_id);
  await lockStores(tx, [filial_id]);
  const before = await rulesOf(tx, filial_id);
  assertCurrent(before, { versao });
  const allowed = pluck(await sellersOf(tx, filial_id), 'vendedor_id');
  if (vendedores.some(({ vendedor_id }) => !allowed.includes(vendedor_id)))
    throw notFound('Vendedor não encontrado nesta loja.');

  const after = { ...rules, versao: before.versao + 1 };
  await tx
    .insertInto('regras_cupom')
    .values({ filial_id, ...after })
    .onConflict((conflict) => conflict.column('filial_id').doUpdateSet(after))
    .execute();
  await updateRows(
    tx,
    'vendedores_cupom',
    ['filial_id', 'texto'],
    vendedores.map((seller) => ({ filial_id, ...seller })),
  );
  await audit(work, {
    action: 'alterar',
    entity: 'regras_cupom',
    record: filial_id,
    storeId: filial_id,
    description: fantasia,
    before,
    after,
  });
  return { msg: SAVED, versao: after.versao };
});

const apply = handle(receiptRulesContract.apply, async ({ filial_id, proximo }, work) => {
  const { tx } = work;
  await lockStores(tx, [filial_id]);
  const sales = await tx
    .selectFrom('cupons as c')
    .innerJoin('vendas as v', 'v.chave', 'c.chave')
    .select(['c.cupom_id', 'v.venda_id'])
    .where('c.filial_id', '=', filial_id)
    .where('c.cupom_id', '>=', proximo ?? 0)
    .where('v.origem', '<>', 'api')
    .orderBy('c.cupom_id')
    .limit(RECEIPTS_AT_A_TIME)
    .execute();
  const alterados = await reattributeSales(work, pluck(sales, 'venda_id'));
  const description = `Regras de leitura aplicadas: ${pluralise(alterados, 'venda alterada', 'vendas alteradas')}`;
  if (alterados > 0) await audit(work, { action: 'alterar', entity: 'vendas', storeId: filial_id, description });
  return {
    lidos: sales.length,
    alterados,
    proximo: sales.length < RECEIPTS_AT_A_TIME ? null : sales.at(-1)!.cupom_id + 1,
  };
});

export const receiptRulesArea: Area = { screens: [receiptRulesScreen], routes: [read, save, apply] };
