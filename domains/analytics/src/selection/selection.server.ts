import { PRODUCT_NAME } from '@webgestor/catalog/server';
import { refusal, type TableName } from '@webgestor/contract';
import { formatDate, type IsoDate, toLocalTime } from '@webgestor/core';
import { among, type Database, type Sql } from '@webgestor/database';
import { handle, requireStore, type Route, type Work } from '@webgestor/server';
import { type Preset, presetPeriod } from '@webgestor/stores/contract';
import { allStores, picked, type Picks, type RecordId, type Selection } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { WEEKDAYS } from '../charts/charts.contract.ts';
import { type RecordSearch, REVERSED_PERIOD } from './selection.contract.ts';

/** The records that figures are filtered and grouped by, under the name of the column that refers to each. */
export const RECORDS: Record<RecordId, { label: string; table: TableName; name: string | Sql }> = {
  filial_id: { label: 'Loja', table: 'filiais', name: 'fantasia' },
  produto_id: { label: 'Produto', table: 'produtos', name: PRODUCT_NAME },
  categoria_id: { label: 'Categoria', table: 'categorias', name: 'categoria' },
  subcategoria_id: { label: 'Subcategoria', table: 'subcategorias', name: 'subcategoria' },
  fornecedor_id: { label: 'Fornecedor', table: 'fornecedores', name: 'fornecedor' },
  grupo_id: { label: 'Grupo de Compras', table: 'grupos_compra', name: 'grupo' },
  vendedor_id: { label: 'Vendedor', table: 'vendedores', name: 'vendedor' },
  convenio_id: { label: 'Convênio', table: 'convenios', name: 'convenio' },
  cliente_id: { label: 'Cliente', table: 'clientes', name: 'cliente' },
  tabloid_id: { label: 'Tabloide', table: 'tabloides', name: 'tabloid' },
  plano_contas_id: { label: 'Plano de contas', table: 'plano_contas', name: 'plano_contas' },
};

/** Checks what was asked for, and keeps it to the actor's stores. */
export async function select(
  { tx, actor, now }: Work,
  { dataI, dataF, ...given }: Picks & { dataI?: IsoDate; dataF?: IsoDate },
  usual: Preset = 'Este mês',
): Promise<Selection> {
  const picks: Picks = Object.fromEntries(Object.entries(given).filter(([, ids]) => ids?.length && !ids.includes(0)));
  for (const storeId of given.filial_id ?? []) if (storeId > 0) requireStore(actor, storeId);
  const stores = await allStores(tx);
  const chosen = stores.filter(({ filial_id }) => (picks.filial_id ?? actor.storeIds).includes(filial_id));
  picks.filial_id = chosen.length < stores.length ? chosen.map(({ filial_id }) => filial_id) : undefined;

  const today = toLocalTime(now, (chosen[0] ?? stores[0]!).fuso).date;
  const period = {
    dataI: dataI ?? presetPeriod(usual, dataF && dataF < today ? dataF : today).dataI,
    dataF: dataF ?? presetPeriod(usual, today).dataF,
  };
  if (period.dataI > period.dataF) throw refusal('invalid-period', REVERSED_PERIOD, { field: 'dataF' });
  return { ...period, picks, today };
}

function namesOf(id: RecordId): Sql {
  const { table, name } = RECORDS[id];
  return sql`
    select ${sql.ref(id)}, ${typeof name === 'string' ? sql.ref(name) : name} collate "und-x-icu" as nome
    from ${sql.table(table)}`;
}

const NO_RECORD: Partial<Record<RecordId, string>> = { convenio_id: 'Sem convênio', tabloid_id: 'Fora de tabloide' };

/** Adds to some rows the `nome` of the record that their column `id` refers to. */
export function named(rows: Sql, id: RecordId): Sql {
  return sql`
    select unnamed.*, coalesce(nome, ${NO_RECORD[id] ?? 'Não informado'}) as nome
    from (${rows}) unnamed left join (${namesOf(id)}) names using (${sql.ref(id)})`;
}

const NAMES_SHOWN = 5;

/** The picked records in words, one phrase for each kind. */
export async function describePicks(tx: Database, selection: Selection): Promise<string[]> {
  const phrases = selection.picks.filial_id ? [] : ['Todas as lojas'];
  for (const id of Object.keys(RECORDS) as RecordId[]) {
    if (!selection.picks[id]) continue;
    const { rows } = await sql<{ nome: string }>`${namesOf(id)} where ${picked(selection, id)} order by nome`.execute(
      tx,
    );
    const names = rows.slice(0, NAMES_SHOWN).map(({ nome }) => nome);
    const rest = rows.length > NAMES_SHOWN ? ` e mais ${rows.length - NAMES_SHOWN}` : '';
    phrases.push(`${RECORDS[id].label}: ${names.join(', ') || '–'}${rest}`);
  }
  return phrases;
}

export function describePeriod({ dataI, dataF }: Pick<Selection, 'dataI' | 'dataF'>): string {
  return `De ${formatDate(dataI)} a ${formatDate(dataF)}`;
}

/** `open` may refuse the caller, and gives the test of a record that matches. */
export function serveRecordSearch(
  declared: RecordSearch,
  name: 'produto' | 'cliente',
  open: (work: Work) => (typed: string) => Sql,
): Route {
  const id = `${name}_id` as const;
  return handle(declared, async ({ [name]: typed, ids = '' }, work) => {
    const matches = open(work);
    const wanted = typed ? matches(typed) : among(id, (ids.match(/\d{1,9}/g) ?? []).map(Number));
    const { rows } = await sql<{ id: number; nome: string }>`
      select ${sql.ref(id)} as id, nome from (${namesOf(id)} p where ${wanted}) found
      order by nome limit ${typed ? 20 : null}`.execute(work.tx);
    return { lista: rows };
  });
}

export const WEEKDAY_NAME = sql`(${WEEKDAYS}::text[])[extract(dow from dia) + 1] as semana`;
