import { type IsoDate, STATES } from '@webgestor/core';
import { among, type Database, type Sql } from '@webgestor/database';
import type { Store } from '@webgestor/stores/server';
import { sql } from 'kysely';

// What a store issued, for its accountant: cancelled, denied and superseded documents too.

export interface IssuedDocument {
  /** Null for a sale that was pushed with no key. */
  chave: string | null;
  /** These three are its sale's, or its outgoing NF-e's. Null for a document that is neither. */
  dia: IsoDate | null;
  valor: string | null;
  venda_nota_id: number | null;
  venda_id: number | null;
  /** A `substituida` is an attempt whose number was issued again under another key. */
  situacao: 'valida' | 'cancelada' | 'denegada' | 'substituida';
}

/** A day's sales and outgoing NF-e, by key. */
export async function issuedOn(tx: Database, storeId: number, day: IsoDate): Promise<IssuedDocument[]> {
  const { rows } = await sql<IssuedDocument>`
    select chave, dia, receita + frete as valor, venda_nota_id, venda_id,
      case when cancelado then 'cancelada' else 'valida' end as situacao
    from vendas v
    where filial_id = ${storeId} and dia = ${day} and not exists (select from notas_saida n where n.chave = v.chave)
    union all
    select chave, dia, valor_total, null, null,
      case when not cancelado then 'valida'
        when exists (select from vendas_canceladas c where c.documento = n.chave) then 'cancelada'
        else 'substituida' end
    from notas_saida n
    where filial_id = ${storeId} and dia = ${day}
    order by chave, venda_nota_id`.execute(tx);
  return rows;
}

/** The keys of a store and month that no sale and no outgoing NF-e has. A key begins with its state, month and issuer. */
function otherKeys({ cnpj }: Pick<Store, 'cnpj'>, month: string): Sql {
  const starts = STATES.map(({ code }) => code + month.slice(2, 4) + month.slice(5) + cnpj);
  return sql`
    select chave
    from unnest(${starts}::text[]) prefix (start), lateral (
      select chave from arquivos_xml where chave > start collate "C" and chave < (start || ':') collate "C"
      union
      select documento from vendas_canceladas where documento > start collate "C" and documento < (start || ':') collate "C"
    ) known
    where not exists (select from vendas v where v.chave = known.chave)
      and not exists (select from notas_saida n where n.chave = known.chave)`;
}

/** A month's entry notes, denied documents, superseded attempts, and events whose document has not come. */
export async function issuedBesides(tx: Database, store: Store, month: string): Promise<IssuedDocument[]> {
  const { rows } = await sql<IssuedDocument>`
    select chave, null as dia, null as valor, null as venda_nota_id, null as venda_id,
      case when exists (select from vendas_canceladas c where c.documento = k.chave) then 'cancelada'
        when exists (select from arquivos_xml x where x.chave = k.chave and evento = 'denegada') then 'denegada'
        when exists (
          select from arquivos_xml x
          where x.chave = k.chave and evento = '' and (substr(k.chave, 21, 2) <> '55' or not autorizado and exists (
            select from arquivos_xml twin
            where twin.chave > left(k.chave, 34) and twin.chave < left(k.chave, 34) || ':'
              and twin.evento = '' and twin.autorizado))
        ) then 'substituida'
        else 'valida' end as situacao
    from (${otherKeys(store, month)}) k
    order by chave`.execute(tx);
  return rows;
}

/** How many sales a store has between two days of one month, how many lack their XML, and its other documents. */
export async function countIssued(
  tx: Database,
  store: Store,
  [first, last]: readonly [IsoDate, IsoDate],
): Promise<{ vendas: number; sem_xml: number; outros: number }> {
  const inMonth = sql`filial_id = ${store.filial_id} and dia between ${first} and ${last}`;
  const { rows } = await sql<{ vendas: number; sem_xml: number; outros: number }>`
    select count(*)::integer as vendas,
      count(*) filter (where (chave is not null or not cancelado) and not exists (
        select from arquivos_xml x where x.chave = v.chave and evento in ('', 'cancelada', 'denegada')
      ))::integer as sem_xml,
      ((select count(*) from (${otherKeys(store, first.slice(0, 7))}) other)
        + (select count(*) from notas_saida n
           where ${inMonth} and not exists (select from vendas s where s.chave = n.chave)))::integer as outros
    from vendas v
    where ${inMonth}`.execute(tx);
  return rows[0]!;
}

export interface TaxedTotal {
  cfop: string | null;
  cst_icms: string | null;
  cst_pis: string | null;
  valor: string;
  valor_icms: string | null;
}

/** What some receipts' XML states, by CFOP and CST. */
export async function receiptTotals(tx: Database, keys: readonly string[]): Promise<TaxedTotal[]> {
  const { rows } = await sql<TaxedTotal>`
    select cfop, cst_icms, cst_pis, sum(valor) as valor, sum(valor_icms) as valor_icms
    from cupons join itens_cupom using (cupom_id)
    where ${among('chave', keys)}
    group by 1, 2, 3`.execute(tx);
  return rows;
}

/** The same for sales with no XML, of which only the CFOP may be known. Freight has none. */
export async function pushedTotals(tx: Database, saleIds: readonly number[]): Promise<TaxedTotal[]> {
  const { rows } = await sql<TaxedTotal>`
    select cfop, null as cst_icms, null as cst_pis, sum(valor) as valor, null as valor_icms
    from (
      select cfop, itemvend_total as valor from itens_venda where ${among('venda_id', saleIds)}
      union all
      select null, frete from vendas where ${among('venda_id', saleIds)} and frete > 0) lines
    group by 1`.execute(tx);
  return rows;
}
