import { pluck, pluralise, type Table } from '@webgestor/contract';
import {
  formatInstant,
  formatMoney,
  formatMonth,
  formatPercent,
  formatTaxId,
  MODEL_NAMES,
  monthOf,
  REVENUE_BUCKETS,
  sum,
  toLocalTime,
} from '@webgestor/core';
import { sumBy } from 'es-toolkit';
import { sumBuckets } from '../simples/revenue-buckets.server.ts';
import { BUCKET_NAMES, type Estimate, ESTIMATE_NOTICE } from '../simples/simples.contract.ts';
import { columnsOf, type MonthSheets, STORE_COLUMNS } from './month-sheets.server.ts';
import type { MonthSurvey } from './survey-month.server.ts';

// The package's short sheets, and the text that opens it.

function revenueTable({ stores, revenue, revenueByStore }: MonthSurvey): Table {
  const withTotal = (buckets: Record<string, string>) => ({
    ...buckets,
    total: sum(Object.values(buckets)).toFixed(2),
  });
  return {
    columns: [
      ...STORE_COLUMNS,
      ...REVENUE_BUCKETS.map((field) => ({ field, title: BUCKET_NAMES[field], kind: 'money' as const })),
      ...columnsOf({ total: ['Receita', 'money'], nota: ['Observação', 'text'] }),
    ],
    rows: stores.map(({ filial_id, fantasia, cnpj }) => {
      const sold = revenueByStore.filter((row) => row.filial_id === filial_id);
      const figures =
        sold.length > 0 ? { ...withTotal(sumBuckets(sold)), nota: ESTIMATE_NOTICE } : { nota: 'Sem vendas no mês.' };
      return { fantasia, cnpj, ...figures };
    }),
    totals: revenue ? withTotal(revenue) : undefined,
  };
}

function billsTable({ bills }: MonthSurvey): Table {
  const columns = columnsOf({
    contpag_datapag: ['Pagamento', 'date'],
    credor: ['Pago a', 'text'],
    credor_documento: ['Seu CNPJ ou CPF', 'taxId'],
    contpag_num_doc: ['Documento', 'text'],
    plano_contas: ['Plano de contas', 'text'],
    contpag_emissao: ['Emissão', 'date'],
    contpag_vencimento: ['Vencimento', 'date'],
    contpag_valor: ['Valor', 'money'],
    contpag_valorpago: ['Pago', 'money'],
    chave: ['Chave da NF-e', 'text'],
  });
  const total = (field: 'contpag_valor' | 'contpag_valorpago'): string => sum(pluck(bills, field)).toFixed(2);
  const totals = { contpag_valor: total('contpag_valor'), contpag_valorpago: total('contpag_valorpago') };
  return { columns: [...STORE_COLUMNS, ...columns], rows: bills, totals: bills.length > 0 ? totals : undefined };
}

function gapsTable({ gaps }: MonthSurvey): Table {
  const columns = columnsOf({
    modelo: ['Modelo', 'text'],
    serie: ['Série', 'code'],
    de: ['Do número', 'code'],
    ate: ['Ao número', 'code'],
    quantidade: ['Quantidade', 'code'],
    justificativa: ['Justificativa', 'text'],
  });
  return {
    columns: [...STORE_COLUMNS, ...columns],
    rows: gaps.map((gap) => ({ ...gap, modelo: MODEL_NAMES[gap.modelo] })),
  };
}

export function shortSheets(survey: MonthSurvey, sheets: MonthSheets): Record<string, Table> {
  return {
    'totais-por-cfop-e-cst': sheets.totalsTable(),
    'receita-segregada': revenueTable(survey),
    'contas-pagas': billsTable(survey),
    'numeros-faltantes': gapsTable(survey),
  };
}

function taxLines({ falta, imposto, aliquota_efetiva, calculo, ressalvas }: Estimate): string[] {
  if (imposto === null) return [`Imposto não estimado. ${falta}`];
  const basis = calculo
    ? `Simples Nacional, faixa ${calculo.faixa}, sobre um RBT12 de ${formatMoney(calculo.rbt12)}`
    : 'pela alíquota informada';
  return [
    `Imposto estimado: ${formatMoney(imposto)} (${basis}; alíquota efetiva de ${formatPercent(aliquota_efetiva!)}).`,
    ...ressalvas,
  ];
}

const CONTENTS = `O QUE HÁ NO PACOTE
Uma pasta por loja, com os XML exatamente como chegaram:
  nfce, cfe          cupons de venda, inclusive os cancelados
  nfe-emitidas       NF-e da própria loja, de saída e de entrada
  nfe-recebidas      NF-e destinadas à loja, emitidas no mês ou com entrada nele
  cancelamentos, eventos, inutilizacoes, denegadas
  substituidas       tentativas que foram emitidas de novo sob outra chave; não escriture
documentos.xlsx              uma linha por documento, com a situação e o arquivo
totais-por-cfop-e-cst.xlsx   os documentos válidos; nas notas recebidas, o CFOP e o CST são os do emitente
receita-segregada.xlsx       receita líquida de devoluções e sem frete, por monofásico e ST
contas-pagas.xlsx            pela data do pagamento
numeros-faltantes.xlsx       números sem documento, cancelamento ou inutilização
documentos-sem-xml.xlsx      vendas e cancelamentos cujo XML não chegou`;

export function readMe(survey: MonthSurvey, sheets: MonthSheets, estimate: Estimate, now: Date): string {
  const { company, month, stores, gaps, revenue } = survey;
  const { fuso } = stores[0]!;
  const warnings = [
    monthOf(toLocalTime(now, fuso).date) <= month && 'O mês ainda não terminou.',
    gaps.length > 0 &&
      `${pluralise(
        sumBy(gaps, ({ quantidade }) => quantidade),
        'número falta',
        'números faltam',
      )} na numeração.`,
    sheets.withNoXml.count > 0 && `${pluralise(sheets.withNoXml.count, 'documento está', 'documentos estão')} sem XML.`,
    ...stores.map(({ vendas, fantasia }) => vendas === 0 && `${fantasia} não tem vendas no mês.`),
  ].filter((line) => line !== false);
  const lines = [
    `${company.razao_social}: documentos de ${formatMonth(month)}`,
    ...stores.map(({ cnpj, fantasia }) => `  ${formatTaxId(cnpj)}  ${fantasia}`),
    `Gerado pelo WebGestor em ${formatInstant(now, fuso)}, com ${pluralise(sheets.files, 'arquivo')} XML.`,
    ...(warnings.length > 0 ? ['', 'ATENÇÃO', ...warnings] : []),
    '',
    'RECEITA',
    ...(revenue
      ? [
          ...REVENUE_BUCKETS.map((bucket) => `${BUCKET_NAMES[bucket]}: ${formatMoney(revenue[bucket])}`),
          ...taxLines(estimate),
          ESTIMATE_NOTICE,
        ]
      : ['Não há vendas neste mês.']),
    '',
    CONTENTS,
  ];
  return `${lines.join('\n')}\n`.replaceAll('\n', '\r\n');
}
