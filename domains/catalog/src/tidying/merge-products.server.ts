import type { TableName } from '@webgestor/contract';
import { type Database, excluded } from '@webgestor/database';
import { audit, auditRecords, handle, type Work } from '@webgestor/server';
import { headOffice, requireEveryStore } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { noteOfferChanges } from '../offers/offer-changes.server.ts';
import { changePrices } from '../prices/change-prices.server.ts';
import { BLANK_STATE, COLUMN_FIELDS, editOf, fieldsOf } from '../product-states/product-state.ts';
import { historyOf, readStates } from '../product-states/product-states.server.ts';
import { fullName } from '../products/full-name.ts';
import { lockStockAndCatalog } from '../products/lock-catalog.server.ts';
import { type MergeStep, repoint, repointing, runMergeSteps } from './merge-steps.server.ts';
import { type MergePlan, planMerge, type StoreSetting } from './plan-merge.server.ts';
import { mergeProducts, previewMerge } from './tidying.contract.ts';

/** The PMC comes with the moment of its source, which decides between it and the CMED list. */
async function fillTwin(tx: Database, fromId: number, toId: number, { edit }: MergePlan): Promise<void> {
  const columns = fieldsOf(COLUMN_FIELDS).filter((name) => edit.changed.includes(name));
  const ceiling = (name: string): unknown =>
    sql`
      case when twin.pmc is null and gone.pmc is not null then ${sql.id('gone', name)}
        else ${sql.id('twin', name)} end`;
  await sql`
    update produtos twin
    set ${sql.join([...columns.map((name) => sql`${sql.id(name)} = ${sql.id('gone', name)}`), sql`versao = twin.versao + 1`])},
      pmc = ${ceiling('pmc')}, pmc_em = ${ceiling('pmc_em')}, pmc_estado = ${ceiling('pmc_estado')}
    from produtos gone where twin.produto_id = ${toId} and gone.produto_id = ${fromId}`.execute(tx);
}

/** Gives the twin the duplicate's setting in each store that has its own, and so in those that inherit it. */
async function takeSetting(work: Work, fromId: number, toId: number, setting: StoreSetting): Promise<void> {
  const { tx } = work;
  if (setting === 'promotion') {
    await tx.deleteFrom('promocoes').where('produto_id', '=', toId).execute();
    // Its escalated discounts follow by their foreign key.
    await repoint(tx, 'promocoes', fromId, toId);
  }
  const field = setting === 'promotion' ? 'prod_prpromocao' : setting;
  const own = tx.selectFrom('precos').where('produto_id', '=', fromId).where(field, 'is not', null);
  if (field === 'padrao_comissao_id' || field === 'desconto_maximo') {
    await tx
      .insertInto('precos')
      .columns(['produto_id', 'filial_id', field])
      .expression(own.select([sql.lit(toId).as('produto_id'), 'filial_id', field]))
      .onConflict((conflict) => conflict.columns(['produto_id', 'filial_id']).doUpdateSet(excluded(field)))
      .execute();
    return;
  }
  const prices = await own.select(['filial_id', `${field} as price`]).execute();
  const changes = prices.map((row) => ({ ...row, produto_id: toId }));
  // The second pass reaches a store whose own zero only differs once its central has a price.
  for (let pass = 0; pass < 2; pass += 1)
    await changePrices(work, { field, reason: `Unificação do produto ${fromId}` }, changes);
}

async function keepPriceHistory({ tx }: Work, fromId: number, toId: number): Promise<void> {
  await repoint(tx, 'historico_precos_unificados', fromId, toId);
  await sql`
    with gone as (delete from historico_precos where produto_id = ${fromId} returning *)
    insert into historico_precos_unificados (alteracao_id, produto_id, antigo_id, filial_id, campo, anterior, novo)
    select alteracao_id, ${toId}, produto_id, filial_id, campo, anterior, novo from gone`.execute(tx);
}

async function mergeRelations({ tx }: Work, fromId: number, toId: number): Promise<void> {
  await sql`
    with gone as (
      delete from produtos_relacionados where ${fromId} in (produto_id, produto_id_relacionado)
      returning case produto_id when ${fromId} then ${toId}::integer else produto_id end as first,
                case produto_id_relacionado when ${fromId} then ${toId}::integer
                  else produto_id_relacionado end as second)
    insert into produtos_relacionados select first, second
    from gone
    where first <> second
    on conflict do nothing`.execute(tx);
}

const SETTINGS: TableName[] = ['precos', 'promocoes', 'descontos_escalonados'];

/** By now the twin has taken those that it lacked. */
async function dropSettings({ tx }: Work, fromId: number): Promise<void> {
  for (const table of SETTINGS) await sql`delete from ${sql.table(table)} where produto_id = ${fromId}`.execute(tx);
}

export const catalogMergeSteps: MergeStep[] = [
  repointing('codigos_barras'),
  repointing('codigos_fornecedor'),
  repointing('codigos_loja'),
  repointing('tetos_informados'),
  repointing('tetos_cmed', { uniqueWith: ['filial_id'] }),
  repointing('ofertas_alteradas', { uniqueWith: ['filial_id', 'instante'] }),
  repointing('fusoes_produtos'),
  repointing('embalagens_fornecedor', { uniqueWith: ['fornecedor_id', 'unidade', 'gtin'] }),
  repointing('produto_substancias', { uniqueWith: ['substancia_id'] }),
  { tables: ['produtos_relacionados'], run: mergeRelations },
  { tables: ['historico_precos', 'historico_precos_unificados'], run: keepPriceHistory },
  { tables: SETTINGS, run: dropSettings },
];

const merge = handle(mergeProducts, async ({ duplicado_id: fromId, produto_id: toId }, work) => {
  const { tx } = work;
  await requireEveryStore(work, 'unificar produtos, pois isso muda o estoque e os preços de todas');
  await lockStockAndCatalog(work);
  await tx.selectFrom('produtos').select('produto_id').where('produto_id', 'in', [fromId, toId]).forUpdate().execute();
  const plan = await planMerge(tx, fromId, toId);

  await fillTwin(tx, fromId, toId, plan);
  for (const setting of plan.takenSettings) await takeSetting(work, fromId, toId, setting);
  await runMergeSteps(work, fromId, toId);
  await noteOfferChanges(work, sql`select ${toId}::integer as produto_id, filial_id from filiais`);
  await tx.deleteFrom('produtos').where('produto_id', '=', fromId).execute();
  await tx.insertInto('fusoes_produtos').values({ antigo_id: fromId, produto_id: toId, instante: work.now }).execute();

  const { duplicate, edit } = plan;
  const after = (await readStates(tx, (await headOffice(tx)).filial_id, [toId])).get(toId)!;
  const description = `${fullName(duplicate)} (${fromId}) foi unificado a ${fullName(edit.before)} (${toId}).`;
  const entity = 'produtos';
  await auditRecords(work, 'excluir', [
    {
      entity,
      record: fromId,
      description: `${fullName(duplicate)} (${fromId}), como era ao ser unificado`,
      before: historyOf(editOf(fromId, BLANK_STATE, duplicate)).after,
    },
  ]);
  await audit(work, { action: 'unificar', entity, record: toId, description, before: edit.before, after });
  return { msg: description };
});

const preview = handle(previewMerge, async ({ duplicado_id, produto_id }, { tx }) => ({
  lista: (await planMerge(tx, duplicado_id, produto_id)).differences,
}));

export const mergeRoutes = [preview, merge];
