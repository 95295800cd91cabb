import { PRICE_FIELDS, PRICE_NAMES } from '@webgestor/catalog/contract';
import { changePrices, lockCatalog, type PriceChange, PRODUCT_NAME } from '@webgestor/catalog/server';
import { notFound, pluralise, refusal } from '@webgestor/contract';
import { alphabetical, among, countOf, paged } from '@webgestor/database';
import { audit, handle, type Stored, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { type PastRepricing, repricingContract } from './repricing.contract.ts';

function repricingOf({ tx, actor }: Work, id: number): Promise<Stored<'precificacoes'>> {
  return tx
    .selectFrom('precificacoes')
    .selectAll()
    .where('cab_precificacao_id', '=', id)
    .where(among('filial_id', actor.storeIds))
    .executeTakeFirstOrThrow(() => notFound());
}

const list = handle(repricingContract.history, async ({ dataI, dataF }, { tx, actor }) => {
  if (dataI > dataF)
    throw refusal('invalid-input', 'A data inicial deve ser anterior à data final.', { field: 'dataI' });
  const { rows } = await sql<PastRepricing>`
    select r.*, f.fantasia, f.fuso, u.usuario, desfeita_em is not null as desfeita
    from precificacoes r join filiais f using (filial_id) left join usuarios u using (usuario_id)
    where ${among('r.filial_id', actor.storeIds)}
      and (data_precificacao at time zone f.fuso)::date between ${dataI} and ${dataF}
    order by cab_precificacao_id desc`.execute(tx);
  return { lista: rows };
});

const products = handle(repricingContract.historyProducts, async ({ cab_precificacao_id, ...paging }, work) => {
  const { alteracoes } = await repricingOf(work, cab_precificacao_id);
  const changes = work.tx.selectFrom('historico_precos as h').where(among('alteracao_id', alteracoes));
  const page = changes
    .innerJoin('produtos as p', 'p.produto_id', 'h.produto_id')
    .select(['p.produto_id', 'campo', 'anterior', 'novo', PRODUCT_NAME.as('produto')])
    .orderBy(alphabetical('p.produto'))
    .orderBy('p.produto_id')
    .orderBy('alteracao_id');
  return { lista: await paged(page, paging).execute(), total: await countOf(changes) };
});

const undo = handle(repricingContract.undo, async ({ cab_precificacao_id }, work) => {
  const { tx, now } = work;
  await lockCatalog(tx);
  const { filial_id, filtro, alteracoes, desfeita_em } = await repricingOf(work, cab_precificacao_id);
  if (desfeita_em) throw refusal('already-undone', 'Esta precificação já foi desfeita.', { status: 409 });

  const mantidos: string[] = [];
  let restored = 0;
  for (const name of PRICE_FIELDS) {
    // A price that was inherited goes back to being inherited.
    const { rows } = await sql<PriceChange & { produto: string; untouched: boolean }>`
      select produto_id, filial_id, ${PRODUCT_NAME} as produto,
        case when not anterior_herdado then anterior end as price,
        coalesce(own.${sql.id(name)} = novo, false) as untouched
      from historico_precos join produtos using (produto_id) left join precos own using (produto_id, filial_id)
      where ${among('alteracao_id', alteracoes)} and campo = ${name}`.execute(tx);
    const untouched = rows
      .filter((row) => row.untouched)
      .map(({ produto_id, price }) => ({ produto_id, filial_id, price }));
    for (const row of rows) if (!row.untouched) mantidos.push(`${row.produto}: ${PRICE_NAMES[name]}`);
    restored += await changePrices(work, { field: name, reason: `Precificação desfeita: ${filtro}` }, untouched);
  }

  await tx
    .updateTable('precificacoes')
    .set({ desfeita_em: now })
    .where('cab_precificacao_id', '=', cab_precificacao_id)
    .execute();
  const msg = `${pluralise(restored, 'preço voltou', 'preços voltaram')} ao valor anterior.`;
  await audit(work, {
    action: 'desfazer',
    entity: 'precificacoes',
    record: cab_precificacao_id,
    storeId: filial_id,
    description: `${filtro}: ${msg}`,
  });
  return { msg, mantidos };
});

export const historyRoutes = [list, products, undo];
