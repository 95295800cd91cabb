import { notFound, refusal, refuseErrors, requireAccepted } from '@webgestor/contract';
import { formatMoney, pricePerUnit } from '@webgestor/core';
import { excluded } from '@webgestor/database';
import { audit, handle, requireStore, type Stored, type Work } from '@webgestor/server';
import { headOffice } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { notePromotionChanges, storePromotions, type Terms } from '../offers/promotion-terms.server.ts';
import type { Shelf } from '../offers/read-offers.server.ts';
import { maySetOwnPrice } from '../prices/change-prices.server.ts';
import { guardPrices } from '../prices/guard-prices.server.ts';
import { detailErrors } from '../product-form/product-rules.ts';
import { lockCatalog } from '../products/lock-catalog.server.ts';
import { productName } from '../products/product-name.server.ts';
import { tiersContract } from './product-links.contract.ts';
import { NO_PERIOD, tierErrors } from './tier-rules.ts';

async function record(work: Work, { produto_id, filial_id }: Shelf, what: string): Promise<void> {
  await notePromotionChanges(
    work,
    sql`select ${produto_id}::integer as produto_id, ${filial_id}::integer as filial_id`,
  );
  const description = `${await productName(work.tx, produto_id)}: ${what}`;
  await audit(work, { action: 'alterar', entity: 'produtos', record: produto_id, storeId: filial_id, description });
}

/** A call that names no store means the head office's promotion, or failing that those that other stores have. */
async function promotingStores({ tx }: Work, productId: number): Promise<number[]> {
  const { filial_id: headId } = await headOffice(tx);
  const promotions = await tx.selectFrom('promocoes').select('filial_id').where('produto_id', '=', productId).execute();
  const storeIds = promotions.map(({ filial_id }) => filial_id);
  return storeIds.length === 0 || storeIds.includes(headId) ? [headId] : storeIds;
}

interface Taking {
  /** Terms that the user has typed and not yet saved. */
  promocao?: Partial<Terms>;
  avisos_aceitos?: readonly string[];
}

const LEAVES_CENTRAL = {
  code: 'leaves-central-promotion',
  message:
    'Esta loja passa a ter promoção própria neste produto, e deixa de receber as da central. Para desfazer, marque Voltar aos preços e à promoção da central.',
};

/**
 * A store that follows another's promotion gets a copy of it, escalated discounts included, unless it is given terms.
 */
async function requireOwnPromotion(work: Work, shelf: Shelf, { promocao, avisos_aceitos }: Taking): Promise<void> {
  const { tx } = work;
  const { origem_id, ...stored } = await tx
    .selectFrom('promocoes_vigentes')
    .selectAll()
    .$narrowType<Pick<Stored<'promocoes'>, 'tipo_preco_promocao_pl'>>()
    .where((row) => row.and(shelf))
    .executeTakeFirstOrThrow(() => notFound('Produto não localizado nesta loja!'));
  const terms = { ...stored, ...promocao };
  refuseErrors(detailErrors(terms));
  if (!terms.promocao_permanente && !terms.inicio_promocao) throw refusal('no-period', NO_PERIOD);
  if (origem_id === shelf.filial_id && !promocao) return;
  if (!(await maySetOwnPrice(tx, shelf.filial_id, 'prod_prpromocao')))
    throw refusal('price-follows-central', 'Esta loja segue as promoções da central e não pode ter a sua.');
  await storePromotions(work, [terms]);
  if (promocao || shelf.filial_id === (await headOffice(tx)).filial_id) return;
  requireAccepted([LEAVES_CENTRAL], avisos_aceitos);
  await sql`
    insert into descontos_escalonados (produto_id, filial_id, quantidade, valor_pacote)
    select produto_id, ${shelf.filial_id}, quantidade, valor_pacote
    from descontos_escalonados
    where produto_id = ${shelf.produto_id} and filial_id = ${origem_id}`.execute(tx);
}

const list = handle(tiersContract.list, async ({ produto_id, filial_id }, { tx }) => {
  const origin = sql<number>`
    (select origem_id from promocoes_vigentes t where (t.produto_id, t.filial_id) = (${produto_id}, ${filial_id}))`;
  const tiers = tx.selectFrom('descontos_escalonados').selectAll().where('produto_id', '=', produto_id);
  const chosen = filial_id ? tiers.where('filial_id', '=', origin) : tiers;
  return { lista: await chosen.orderBy('filial_id').orderBy('quantidade').execute() };
});

const add = handle(tiersContract.add, async ({ filial_id: named, promocao, avisos_aceitos, ...tier }, work) => {
  const { produto_id, quantidade, valor_pacote } = tier;
  await lockCatalog(work.tx);
  const storeIds = named ? [named] : await promotingStores(work, produto_id);
  const shelves = storeIds.map((filial_id) => ({ produto_id, filial_id }));
  for (const storeId of storeIds) requireStore(work.actor, storeId);
  refuseErrors(tierErrors(tier));
  const price = pricePerUnit(valor_pacote, String(quantidade)).toFixed(2);
  await guardPrices(
    work,
    shelves.map((shelf) => ({ ...shelf, price })),
    { avisos_aceitos },
  );
  for (const shelf of shelves) {
    await requireOwnPromotion(work, shelf, { promocao, avisos_aceitos });
    await work.tx
      .insertInto('descontos_escalonados')
      .values({ ...tier, ...shelf })
      .onConflict((conflict) =>
        conflict.columns(['produto_id', 'filial_id', 'quantidade']).doUpdateSet(excluded('valor_pacote')),
      )
      .execute();
    await record(
      work,
      shelf,
      `desconto escalonado, ${quantidade} por ${formatMoney(valor_pacote)}${promocao ? ', com o período da promoção' : ''}`,
    );
  }
  return { msg: `Item adicionado com sucesso, aguarde integração${promocao ? '. O período também foi gravado' : ''}` };
});

const remove = handle(
  tiersContract.remove,
  async ({ desconto_escalonado_id, filial_id: named, avisos_aceitos }, work) => {
    await lockCatalog(work.tx);
    const { produto_id, quantidade, ...tier } = await work.tx
      .selectFrom('descontos_escalonados')
      .selectAll()
      .where('desconto_escalonado_id', '=', desconto_escalonado_id)
      .executeTakeFirstOrThrow(() => notFound());
    const shelf = { produto_id, filial_id: named ?? tier.filial_id };
    requireStore(work.actor, shelf.filial_id);
    if (shelf.filial_id !== tier.filial_id) await requireOwnPromotion(work, shelf, { avisos_aceitos });
    await work.tx
      .deleteFrom('descontos_escalonados')
      .where((row) => row.and({ ...shelf, quantidade }))
      .execute();
    await record(work, shelf, `desconto escalonado de ${quantidade} unidades removido`);
    return { msg: 'Registro Removido com Sucesso!' };
  },
);

export const tierRoutes = [list, add, remove];
