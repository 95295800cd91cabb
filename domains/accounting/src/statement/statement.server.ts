import { type InputOf, notFound, type OutputOf, pluck, refusal } from '@webgestor/contract';
import {
  addMonths,
  formatDate,
  formatMonth,
  type IsoDate,
  monthOf,
  shiftMonth,
  sum,
  type YearMonth,
} from '@webgestor/core';
import { excluded } from '@webgestor/database';
import { type Area, audit, handle, handleBrowsing, requireStore, type Work } from '@webgestor/server';
import { requireEveryStore } from '@webgestor/stores/server';
import { monthStandings } from '../closing/closed-months.server.ts';
import { chosenMonths, chosenStores, FIRST_DAYS } from '../months.server.ts';
import { nameMonths } from '../simples/estimate.server.ts';
import { periodOf } from '../simples/revenue-buckets.server.ts';
import { gapsOf } from './gaps.server.ts';
import { readBooks } from './read-books.server.ts';
import type { StatementRecord } from './statement-record.ts';
import { isLikeForLike, statementRows } from './statement-rows.server.ts';
import { BILL_NATURES, type StatementColumn, statementContract, statementScreen } from './statement.contract.ts';

const MONTHS = { usual: 4, most: 24 };

/** The records of a year before, under this year's months. A month under way is compared up to the same day. */
async function yearBefore(
  work: Work,
  storeIds: readonly number[],
  { de, ate, today }: { de: YearMonth; ate: YearMonth; today: IsoDate },
): Promise<StatementRecord[]> {
  const { dataI, dataF } = periodOf(shiftMonth(de, -12), shiftMonth(ate, -12));
  const { records } = await readBooks(work, { storeIds, dataI, dataF: [dataF, addMonths(today, -12)].sort()[0]! });
  return records.map((record) => ({ ...record, mes: `${Number(record.mes.slice(0, 4)) + 1}${record.mes.slice(4)}` }));
}

const monthsSold = (records: readonly StatementRecord[]): Set<YearMonth> =>
  new Set(records.flatMap(({ linha, mes }) => (linha === 'revenue' ? mes : [])));

async function readStatement(
  { filial_id, por = 'mes', ...asked }: InputOf<typeof statementContract.read>,
  work: Work,
): Promise<OutputOf<typeof statementContract.read>> {
  const stores = await chosenStores(work, filial_id);
  const storeIds = pluck(stores, 'filial_id');
  const { months, firstSale, ...period } = await chosenMonths(work, storeIds, asked, MONTHS);
  const { de, ate, today } = period;
  const books = await readBooks(work, { storeIds, ...periodOf(de, ate) });
  const { records } = books;
  const earlier = await yearBefore(work, storeIds, period);

  const [soldNow, soldBefore] = [monthsSold(records), monthsSold(earlier)];
  const shared = months.filter((month) => soldNow.has(month) && soldBefore.has(month));
  // The month in which the records begin is only part of one, and would make any later year look better.
  const partial = firstSale && firstSale.slice(8) > FIRST_DAYS ? shiftMonth(monthOf(firstSale), 12) : '';
  const both = shared.length > 1 ? shared.filter((month) => month !== partial) : shared;
  const inBoth = ({ mes }: StatementRecord): boolean => both.includes(mes);
  const compared = { now: records.filter(inBoth), before: earlier.filter(inBoth) };
  const colunas: StatementColumn[] =
    por === 'mes'
      ? months.map((month) => ({ titulo: formatMonth(month), de: month, ate: month, filial_id: filial_id ?? null }))
      : stores.map((store) => ({ titulo: store.fantasia, de, ate, filial_id: store.filial_id }));
  const columns = colunas.map((column) => {
    const isIn = (record: StatementRecord): boolean =>
      record.mes >= column.de &&
      record.mes <= column.ate &&
      record.filial_id === (column.filial_id ?? record.filial_id);
    const isWhole = por === 'mes' || both.length === soldNow.size;
    return { now: records.filter(isIn), before: isWhole ? compared.before.filter(isIn) : [] };
  });
  const remarks = [
    both.length === 0 && 'Não há vendas do ano anterior para comparar.',
    both.length > 0 &&
      both.length < months.length &&
      `O ano anterior e a variação contam só ${nameMonths(both)}, com vendas nos dois anos.`,
    both.includes(partial) && `As vendas do ano anterior só começam em ${formatDate(firstSale!)}.`,
    both.includes(monthOf(today)) && `O mês em curso é comparado até ${formatDate(addMonths(today, -12))}.`,
    !isLikeForLike(compared) &&
      'Faltam impostos ou taxas de cartão em um dos anos, e por isso o resultado não é comparado.',
  ];
  return {
    de,
    ate,
    colunas,
    lista: records.length > 0 ? statementRows({ columns, compared }) : [],
    faltas: gapsOf(books),
    comparacao: remarks.filter(Boolean).join(' ') || null,
    meses: await monthStandings(
      work.tx,
      storeIds,
      months.filter((month) => month < monthOf(today)),
      records,
    ),
  };
}

async function listRecords(
  { filial_id, linha, pagina = 1, porPagina = 50, ...asked }: InputOf<typeof statementContract.records>,
  work: Work,
): Promise<OutputOf<typeof statementContract.records>> {
  const names = new Map((await chosenStores(work, filial_id)).map((store) => [store.filial_id, store.fantasia]));
  const storeIds = [...names.keys()];
  const { de, ate } = await chosenMonths(work, storeIds, asked, MONTHS);
  const { records } = await readBooks(work, { storeIds, ...periodOf(de, ate), detailed: true });
  const found = records
    .filter((each) =>
      linha === 'unsure' ? each.isUnsure : [each.linha, `${each.linha}:${each.conta?.id}`].includes(linha),
    )
    .sort((a, b) => a.dia.localeCompare(b.dia) || a.filial_id - b.filial_id || a.chave.localeCompare(b.chave));
  const known = found.flatMap(({ valor }) => valor ?? []);
  return {
    total: found.length,
    soma: known.length > 0 ? sum(known).toFixed(2) : null,
    lista: found.slice((pagina - 1) * porPagina, pagina * porPagina).map((record) => ({
      ...record,
      chave: `${record.filial_id}/${record.mes}/${record.chave}`,
      fantasia: names.get(record.filial_id)!,
    })),
  };
}

const classify = handle(statementContract.classify, async ({ contas_pagar_id, natureza }, work) => {
  const { tx } = work;
  const { filial_id, favorecido_id, plano_contas_id, favorecido, plano_contas } = await tx
    .selectFrom('contas_vigentes as c')
    .innerJoin('plano_contas as p', 'p.plano_contas_id', 'c.plano_contas_id')
    .leftJoin('favorecidos as f', 'f.favorecido_id', 'c.favorecido_id')
    .select(['c.filial_id', 'c.favorecido_id', 'c.plano_contas_id', 'f.favorecido', 'p.plano_contas'])
    .where('c.contas_pagar_id', '=', contas_pagar_id)
    .executeTakeFirstOrThrow(() => notFound());
  requireStore(work.actor, filial_id);
  await requireEveryStore(work, 'mudar como as contas de um favorecido entram no resultado');
  if (!favorecido_id) throw refusal('supplier-bill', 'Esta conta é de um fornecedor. Altere-a em Contas a Pagar.');
  await tx
    .insertInto('naturezas_de_contas')
    .values({ favorecido_id, plano_contas_id, natureza })
    .onConflict((conflict) => conflict.columns(['favorecido_id', 'plano_contas_id']).doUpdateSet(excluded('natureza')))
    .execute();
  const description = `As contas de ${favorecido} em ${plano_contas} entram no resultado como: ${BILL_NATURES[natureza]}.`;
  await audit(work, { action: 'alterar', entity: 'naturezas_de_contas', description });
  return { msg: description };
});

export const statementArea: Area = {
  screens: [statementScreen],
  routes: [
    handleBrowsing(statementContract.read, readStatement),
    handleBrowsing(statementContract.records, listRecords),
    classify,
  ],
};
