import { indexBy, notFound, refusal } from '@webgestor/contract';
import { formatMoney } from '@webgestor/core';
import { asJson, type Database, rowsOf } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';
import { lockCatalog } from '../products/lock-catalog.server.ts';
import { type PriceField, someOf } from './prices.contract.ts';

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

interface Outcome {
  alteracao_id: number | null;
  changed: number;
  missing: boolean | null;
  forbidden: boolean | null;
  stale: { produto: string; price: string }[] | null;
}

export function changesAsRows(changes: readonly PriceChange[]): RawBuilder<unknown> {
  const distinct = indexBy(changes, ({ produto_id, filial_id }) => `${produto_id}/${filial_id}`);
  return sql`json_to_recordset(${asJson([...distinct.values()])})
    as wanted (produto_id integer, filial_id integer, price numeric(14, 2), seen numeric)`;
}

/** Checks and writes in one statement. It writes nothing if any change is at fault. */
async function store(
  { tx, actor, now }: Work,
  cause: Required<Pick<Cause, 'field'>> & Cause,
  changes: readonly PriceChange[],
): Promise<Outcome> {
  const column = sql.id(cause.field);
  const { rows } = await sql<Outcome>`
    with compared as materialized (
      select wanted.*, v.${column} as old, own.${column} is null as inherited,
             case when ${cause.field} = 'prod_prvenda' and v.limitado then v.preco_matriz end as uncapped,
             case when price is null then own.${column} is not null else price <> v.${column} end as effective,
             price is not null and coalesce(r.regra, false) and v.filial_id <> v.central_filial_id as forbidden
      from ${changesAsRows(changes)}
      left join precos_vigentes v using (produto_id, filial_id)
      left join precos own using (produto_id, filial_id)
      left join regras_campos r on r.filial_id = wanted.filial_id and r.campo = ${cause.field}),
    faults as (
      select bool_or(old is null) as missing, bool_or(forbidden and effective) as forbidden,
             json_agg(json_build_object('produto', (select produto from produtos p where p.produto_id = c.produto_id),
               'price', old::text))
               filter (where seen <> old and seen is distinct from uncapped) as stale
      from compared c),
    changed as materialized (
      select c.* from compared c, faults f where effective and not (f.missing or f.forbidden) and f.stale is null),
    cause as (
      insert into alteracoes_preco (instante, usuario_id, motivo, documento)
      select ${now}, ${actor.userId}, ${cause.reason}, ${cause.document ?? null} where exists (select from changed)
      returning alteracao_id),
    prices as (
      insert into precos (produto_id, filial_id, ${column}) select produto_id, filial_id, price from changed
      on conflict (produto_id, filial_id) do update set ${column} = excluded.${column}),
    history as (
      insert into historico_precos (alteracao_id, produto_id, filial_id, campo, anterior, anterior_herdado, novo,
        novo_herdado)
      select alteracao_id, produto_id, filial_id, ${cause.field}, old, inherited, coalesce(price, 0), price is null
      from cause, changed)
    select *, (select alteracao_id from cause), (select count(*) from changed) as changed from faults`.execute(tx);
  return rows[0]!;
}

function refuseFaults({ missing, forbidden, stale }: Outcome): void {
  if (missing) throw notFound('Produto não localizado nesta loja!');
  if (stale) {
    const [{ produto, price }] = stale as [(typeof stale)[number]];
    const what =
      stale.length === 1
        ? `O preço de ${produto} mudou para ${formatMoney(price)} depois que você o viu`
        : `Os preços de ${someOf(stale.map((each) => each.produto))} mudaram depois que você os viu`;
    throw refusal('stale-price', `${what}. Confira e tente de novo.`, { status: 409 });
  }
  if (forbidden)
    throw refusal('price-follows-central', 'Esta loja segue os preços da central e não pode ter preço próprio.');
}

/** As `changePrices`, and it also gives the id of the entry that it made in the history, if it changed anything. */
export async function recordPriceChange(
  work: Work,
  cause: Cause,
  changes: readonly PriceChange[],
): Promise<Pick<Outcome, 'alteracao_id' | 'changed'>> {
  if (changes.length === 0) return { alteracao_id: null, changed: 0 };
  const { field = 'prod_prvenda' } = cause;
  await lockCatalog(work.tx);
  const outcome = await store(work, { ...cause, field }, changes);
  refuseFaults(outcome);
  // What a store inherits is only known once every other change is in.
  if (changes.some(({ price }) => price === null)) {
    await sql`
      update historico_precos h set novo = v.${sql.id(field)} from precos_vigentes v
      where h.alteracao_id = ${outcome.alteracao_id} and h.novo_herdado
        and (v.produto_id, v.filial_id) = (h.produto_id, h.filial_id)`.execute(work.tx);
  }
  return outcome;
}

/** The one way to change a price: it records who, when, why, old and new. Gives the number of prices changed. */
export async function changePrices(work: Work, cause: Cause, changes: readonly PriceChange[]): Promise<number> {
  return (await recordPriceChange(work, cause, changes)).changed;
}

/** Gives products that were just created the head office's price, with its history, and their category's terms. Zero is no price. */
export async function setFirstPrices(
  { tx, actor, now }: Work,
  reason: string,
  prices: readonly { produto_id: number; prod_prvenda: string }[],
): Promise<void> {
  await sql`
    with given as materialized (
      select produto_id, (select filial_id from filiais where is_central) as filial_id, nullif(prod_prvenda, 0) as price
      from ${rowsOf('precos', prices)}),
    prices as (
      insert into precos (produto_id, filial_id, prod_prvenda, padrao_comissao_id, desconto_maximo)
      select produto_id, coalesce(c.filial_id, g.filial_id),
        case when coalesce(c.filial_id, g.filial_id) = g.filial_id then price end, padrao_comissao_id, desconto_maximo
      from given g join produtos p using (produto_id)
      cross join lateral (
        select filial_id, padrao_comissao_id, desconto_maximo
        from condicoes_categoria
        where categoria_id = p.categoria_id
        union all
        select null, null, null
        where not exists (select from condicoes_categoria
          where (categoria_id, filial_id) = (p.categoria_id, g.filial_id))) c),
    cause as (
      insert into alteracoes_preco (instante, usuario_id, motivo)
      select ${now}, ${actor.userId}, ${reason}
      where exists (select from given where price is not null)
      returning alteracao_id)
    insert into historico_precos (alteracao_id, produto_id, filial_id, campo, anterior, anterior_herdado, novo,
      novo_herdado)
    select alteracao_id, produto_id, filial_id, 'prod_prvenda', 0, true, price, false
    from cause, given
    where price is not null`.execute(tx);
}

/** Whether a store may have a value of its own for a price. */
export async function maySetOwnPrice(
  tx: Database,
  storeId: number,
  field: PriceField = 'prod_prvenda',
): Promise<boolean> {
  const rule = await tx
    .selectFrom('regras_campos')
    .select('regra')
    .where('filial_id', '=', storeId)
    .where('campo', '=', field)
    .where('filial_id', 'not in', (query) => query.selectFrom('centrais').select('filial_id'))
    .executeTakeFirst();
  return !rule?.regra;
}
