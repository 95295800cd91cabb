import { groupBy } from '@webgestor/contract';
import { decimal, firstDayOf, formatPercent, type YearMonth } from '@webgestor/core';
import { among } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { catchUpBrowsing } from '@webgestor/treasury/server';
import { sql } from 'kysely';
import { type Company, REGIMES } from '../companies/companies.contract.ts';
import { allCompanies } from '../companies/find-companies.server.ts';
import { estimateOf, storeShares } from '../simples/estimate.server.ts';
import { bucketRevenues } from '../simples/revenue-buckets.server.ts';
import type { Estimate } from '../simples/simples.contract.ts';
import { taxHistory } from '../simples/tax-history.server.ts';
import { billRecords, type WorkedOut } from './bill-records.server.ts';
import { datedRecords } from './dated-records.server.ts';
import { readSold, salesRecords, type Sold } from './sales-records.server.ts';
import type { Scope, StatementRecord } from './statement-record.ts';

/** What a store's month took by card: the fees, and the part of the sales whose fee nothing tells. */
interface CardMonth {
  filial_id: number;
  mes: YearMonth;
  taxa: string;
  sem_taxa: string;
}

export interface Books {
  records: StatementRecord[];
  sold: Sold[];
  cards: CardMonth[];
  /** Of the months in which a company sold. */
  estimates: (Estimate & { company: Company })[];
}

/** Pix and transfers are often free, so only a card with no fee counts as missing one. */
async function readCards({ tx }: Work, { storeIds, dataI, dataF }: Scope): Promise<CardMonth[]> {
  const { rows } = await sql<CardMonth>`
    select filial_id, to_char(mes, 'YYYY-MM') as mes, taxa, sem_taxa
    from (
      select filial_id, date_trunc('month', dia::timestamp) as mes, sum(taxa) as taxa,
        coalesce(sum(sem_taxa) filter (where modalidade in ('credito', 'debito', 'voucher')), 0) as sem_taxa
      from recebiveis_dia
      where ${among('filial_id', storeIds)} and dia between ${dataI} and ${dataF}
      group by 1, 2) months`.execute(tx);
  return rows;
}

async function readTaxes(
  work: Work,
  companies: readonly Company[],
  { storeIds, dataI, dataF }: Scope,
): Promise<Pick<Books, 'records' | 'estimates'>> {
  const buckets = await bucketRevenues(work, storeIds, { dataI, dataF });
  const found: Pick<Books, 'records' | 'estimates'> = { records: [], estimates: [] };
  for (const company of companies) {
    const history = await taxHistory(work.tx, company);
    const own = buckets.filter(({ filial_id }) => company.lojas.includes(filial_id));
    for (const [mes, sold] of groupBy(own, (row) => row.mes)) {
      const estimate = estimateOf(history, mes, sold);
      const { regime, aliquota_efetiva } = estimate;
      const shares = storeShares(estimate, sold);
      found.estimates.push({ ...estimate, company });
      for (const filial_id of new Set(sold.map((row) => row.filial_id)))
        found.records.push({
          filial_id,
          mes,
          dia: firstDayOf(mes),
          linha: 'taxes',
          chave: 'estimativa',
          descricao: aliquota_efetiva
            ? `Estimativa: ${REGIMES[regime!]}, alíquota efetiva de ${formatPercent(aliquota_efetiva)}`
            : `Sem estimativa. ${estimate.falta}`,
          valor: shares.get(filial_id)?.negated().toFixed(2) ?? null,
          origem: 'imposto',
          origem_id: company.raiz,
        });
    }
  }
  return found;
}

const unknownFees = ({ filial_id, mes }: CardMonth): StatementRecord => ({
  filial_id,
  mes,
  dia: firstDayOf(mes),
  linha: 'cardFees',
  chave: 'sem taxa',
  descricao: 'Vendas no cartão sem taxa cadastrada',
  valor: null,
  origem: 'cartoes',
  origem_id: null,
});

/**
 * Every record of some stores' statement. Taxes, and which bills repeat them, depend on a store's whole company, so that
 * is read and then left out. It runs with no transaction.
 */
export async function readBooks(work: Work, scope: Scope): Promise<Books> {
  const companies = (await allCompanies(work.tx)).filter(({ lojas }) =>
    lojas.some((id) => scope.storeIds.includes(id)),
  );
  const whole = { ...scope, storeIds: companies.flatMap(({ lojas }) => lojas) };
  await catchUpBrowsing(work, whole.storeIds);
  const sold = await readSold(work, whole);
  const cards = await readCards(work, whole);
  const { estimates, records: taxes } = await readTaxes(work, companies, whole);

  const rootOf = new Map(companies.flatMap(({ raiz, lojas }) => lojas.map((id) => [id, raiz] as const)));
  const place = (storeId: number, month: YearMonth): string => `${rootOf.get(storeId)} ${month}`;
  const estimateIn = new Map(estimates.map((each) => [place(each.company.lojas[0]!, each.mes), each]));
  const withFees = new Set(
    cards.flatMap(({ filial_id, mes, taxa }) => (decimal(taxa).isZero() ? [] : place(filial_id, mes))),
  );
  const workedOut: WorkedOut = (storeId, month) => {
    const { imposto = null, regime = null } = estimateIn.get(place(storeId, month)) ?? {};
    return { tax: imposto !== null, fees: withFees.has(place(storeId, month)), inSimples: regime === 'simples' };
  };

  const isWanted = ({ filial_id }: { filial_id: number }): boolean => scope.storeIds.includes(filial_id);
  const records = [
    ...salesRecords(sold, companies),
    ...taxes,
    ...cards.filter(({ sem_taxa }) => decimal(sem_taxa).gt(0)).map(unknownFees),
    ...(await datedRecords(work.tx, scope)),
    ...(await billRecords(work.tx, scope, workedOut)),
  ];
  return { records: records.filter(isWanted), sold: sold.filter(isWanted), cards: cards.filter(isWanted), estimates };
}
