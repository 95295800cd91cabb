import { decimal, formatMoney } from '@webgestor/core';
import { indexBy, notFound, refusal } from '@webgestor/platform/contract';
import { type Database, excluded, insertRows, rowsOf, type Work } from '@webgestor/platform/server';
import { sql } from 'kysely';
import { lockCatalog } from '../products/lock-catalog.server.ts';

type PriceField = 'prod_prvenda' | 'prod_prpromocao';

export interface PriceChange {
  produto_id: number;
  filial_id: number;
  /** Null goes back to the central's price. */
  price: string | null;
  /** The price that the user was looking at, which catches a stale preview. */
  seen?: string;
}

interface Cause {
  reason: string;
  /** The key of the invoice behind it. */
  document?: string;
  field?: PriceField;
}

interface CurrentPrice {
  produto_id: number;
  filial_id: number;
  produto: string;
  price: string;
  inherited: boolean;
  /** The store's field rule forbids a price of its own. */
  forbidden: boolean;
}

const keyOf = ({ produto_id, filial_id }: Pick<PriceChange, 'produto_id' | 'filial_id'>): string =>
  `${produto_id}/${filial_id}`;

async function currentPrices(
  tx: Database,
  field: PriceField,
  changes: readonly PriceChange[],
): Promise<Map<string, CurrentPrice>> {
  const { rows } = await sql<CurrentPrice>`
    select v.produto_id, v.filial_id, p.produto, v.${sql.id(field)} as price, own.${sql.id(field)} is null as inherited,
           coalesce(r.regra, false) and v.filial_id <> v.central_filial_id as forbidden
    from ${rowsOf('precos', changes)} wanted
    join precos_vigentes v using (produto_id, filial_id)
    join produtos p using (produto_id)
    left join precos own using (produto_id, filial_id)
    left join regras_campos r on r.filial_id = v.filial_id and r.campo = ${field}`.execute(tx);
  return indexBy(rows, keyOf);
}

/** Whether the change does anything. It refuses one that is stale or not allowed. */
function isEffective({ price, seen }: PriceChange, current: CurrentPrice | undefined): boolean {
  if (!current) throw notFound('Produto não localizado nesta loja!');
  if (seen !== undefined && !decimal(seen).eq(current.price)) {
    const message = `O preço de ${current.produto} mudou para ${formatMoney(current.price)} depois que você o viu. Confira e tente de novo.`;
    throw refusal('stale-price', message, { status: 409 });
  }
  if (price === null) return !current.inherited;
  if (decimal(price).eq(current.price)) return false;
  if (current.forbidden)
    throw refusal('price-follows-central', 'Esta loja segue os preços da central e não pode ter preço próprio.');
  return true;
}

/** The one way to change a price: it records who, when, why, old and new. Gives the number of prices changed. */
export async function changePrices(
  { tx, actor, now }: Work,
  cause: Cause,
  wanted: readonly PriceChange[],
): Promise<number> {
  const { reason, document, field = 'prod_prvenda' } = cause;
  await lockCatalog(tx);
  const before = await currentPrices(tx, field, wanted);
  const changes = [...indexBy(wanted, keyOf).values()].filter((change) =>
    isEffective(change, before.get(keyOf(change))),
  );
  if (changes.length === 0) return 0;

  await insertRows(
    tx,
    'precos',
    changes.map(({ produto_id, filial_id, price }) => ({ produto_id, filial_id, [field]: price })),
  )
    .onConflict((conflict) => conflict.columns(['produto_id', 'filial_id']).doUpdateSet(excluded(field)))
    .execute();

  const after = await currentPrices(tx, field, changes);
  const { alteracao_id } = await tx
    .insertInto('alteracoes_preco')
    .values({ instante: now, usuario_id: actor.userId, motivo: reason, documento: document })
    .returning('alteracao_id')
    .executeTakeFirstOrThrow();
  const history = [...after].map(([key, { produto_id, filial_id, price, inherited }]) => {
    const old = before.get(key)!;
    return {
      alteracao_id,
      produto_id,
      filial_id,
      campo: field,
      anterior: old.price,
      anterior_herdado: old.inherited,
      novo: price,
      novo_herdado: inherited,
    };
  });
  await insertRows(tx, 'historico_precos', history).execute();
  return changes.length;
}

/** Whether a store may have a sale price of its own. */
export async function maySetOwnPrice(tx: Database, storeId: number): Promise<boolean> {
  const rule = await tx
    .selectFrom('regras_campos')
    .select('regra')
    .where('filial_id', '=', storeId)
    .where('campo', '=', 'prod_prvenda')
    .where('filial_id', 'not in', (query) => query.selectFrom('centrais').select('filial_id'))
    .executeTakeFirst();
  return !rule?.regra;
}

/** Records ceilings that a source gave at some moment. An older source never replaces a newer one. */
export async function recordCeilings(
  tx: Database,
  at: Date,
  ceilings: readonly { produto_id: number; pmc: string }[],
): Promise<void> {
  await sql`
    update produtos p set pmc = given.pmc, pmc_em = ${at}
    from ${rowsOf('produtos', ceilings)} given
    where p.produto_id = given.produto_id and (p.pmc_em is null or p.pmc_em <= ${at})`.execute(tx);
}

/** Sends a store back to its central's prices, for every product. */
export async function dropOwnPrices(work: Work, storeId: number, fields: readonly PriceField[]): Promise<void> {
  for (const field of fields) {
    const own = await work.tx
      .selectFrom('precos')
      .select(['produto_id', 'filial_id'])
      .where('filial_id', '=', storeId)
      .where(field, 'is not', null)
      .execute();
    await changePrices(
      work,
      { reason: 'Regra da central de preços', field },
      own.map((row) => ({ ...row, price: null })),
    );
  }
}
