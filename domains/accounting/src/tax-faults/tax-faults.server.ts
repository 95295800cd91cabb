import { groupBy, mapInTurns, pluck, refusal } from '@webgestor/contract';
import {
  addMonths,
  compareText,
  judgeConflictingClass,
  judgeMissingClass,
  judgeNcm,
  judgePis,
  judgeSt,
  sum,
  type TaxedSale,
  type TaxFault,
  type TaxVerdict,
} from '@webgestor/core';
import { readingReport } from '@webgestor/files';
import { type Area, handle } from '@webgestor/server';
import {
  type ListedTaxFault,
  listTaxFaults,
  TAX_FAULT_KINDS,
  type TaxFaultKind,
  taxFaultsScreen,
} from './tax-faults.contract.ts';
import { type SoldAlike, taxedSales } from './taxed-sales.server.ts';

const JUDGES: Record<TaxFaultKind, (sale: TaxedSale) => TaxVerdict> = {
  pis: judgePis,
  st: judgeSt,
  ncm: judgeNcm,
  sem_classe: judgeMissingClass,
  classe: judgeConflictingClass,
};

interface Faulty {
  sale: SoldAlike;
  fault: TaxFault;
}

const revenueOf = (sales: readonly SoldAlike[]): string => sum(pluck(sales, 'revenue')).toFixed(2);

async function judge(tipo: TaxFaultKind, sales: readonly SoldAlike[]) {
  const verdicts = await mapInTurns(sales, JUDGES[tipo]);
  const unknown = sales.filter((_sale, index) => verdicts[index] === 'unknown');
  const faulty = verdicts.flatMap((fault, index) => (typeof fault === 'object' ? { sale: sales[index]!, fault } : []));
  return {
    tipo,
    faulty,
    produtos: new Set(faulty.map(({ sale }) => sale.product)).size,
    receita: unknown.length === sales.length ? null : revenueOf(pluck(faulty, 'sale')),
    sem_conferir: revenueOf(unknown),
  };
}

function rowOf(same: readonly Faulty[]): ListedTaxFault {
  const sales = pluck(same, 'sale');
  const { produto_id, produto, cod_barras, cst_pis } = sales[0]!.product;
  const { seen, expected, remedy: { ncm, pisCst, taxClass } = {} } = same[0]!.fault;
  // Past receipts stay as they are, so the row tells that the rest is the till's to do.
  const isRecorded = pisCst === cst_pis;
  return {
    produto_id,
    produto,
    cod_barras,
    lojas: [...new Set(pluck(sales, 'store'))].sort().join(', '),
    visto: seen,
    esperado: isRecorded ? `${expected}. O cadastro já está assim` : expected,
    ultima_venda: pluck(sales, 'soldOn').sort().at(-1)!,
    receita: revenueOf(sales),
    sugestao: { ncm, c_class_trib_informado: taxClass, ...(!isRecorded && { cst_pis: pisCst, cst_cofins: pisCst }) },
  };
}

/** A product has a row for each way in which it is wrong. The highest revenue comes first. */
async function rowsOf(faulty: readonly Faulty[]): Promise<ListedTaxFault[]> {
  const groups = groupBy(faulty, ({ sale, fault }) => `${sale.product.produto_id} ${fault.seen} ${fault.expected}`);
  return (await mapInTurns([...groups.values()], rowOf)).sort(
    (a, b) =>
      Number(b.receita) - Number(a.receita) ||
      a.produto_id - b.produto_id ||
      compareText(a.visto + a.esperado, b.visto + b.esperado),
  );
}

const list = handle(listTaxFaults, async ({ dataI, dataF, filial_id, tipo, pagina = 1, porPagina = 10 }, work) => {
  if (dataF < dataI) throw refusal('invalid-period', 'O período termina antes de começar.', { field: 'dataF' });
  if (dataF >= addMonths(dataI, 12))
    throw refusal('period-too-long', 'Escolha um período de até 12 meses.', { field: 'dataF' });
  const storeIds = filial_id ? [filial_id] : work.actor.storeIds;
  const sales = await readingReport(work.tx, (tx) => taxedSales(tx, { dataI, dataF, storeIds }));
  const resumo = [];
  for (const kind of TAX_FAULT_KINDS) resumo.push(await judge(kind, sales));
  const rows = await rowsOf(resumo.find((kind) => kind.tipo === tipo)!.faulty);
  return {
    lista: rows.slice((pagina - 1) * porPagina, pagina * porPagina),
    total: rows.length,
    tem_vendas: sales.length > 0,
    resumo: resumo.map(({ faulty: _listed, ...totals }) => totals),
  };
});

export const taxFaultsArea: Area = { screens: [taxFaultsScreen], routes: [list] };
