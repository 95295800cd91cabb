import { describePeriod, describePicks, RECORDS, select } from '@webgestor/analytics/server';
import { refusal } from '@webgestor/contract';
import { endOfMonth, formatDate, startOfMonth } from '@webgestor/core';
import type { Database } from '@webgestor/database';
import { requireAnyOf, type Work } from '@webgestor/server';
import type { FilterName } from '@webgestor/stores/contract';
import type { Criteria, DeclaredReport } from '@webgestor/stores/server';
import { CLIENT_SCREENS, CLIENT_STATES, DAYS_LATE, type ReportFilters } from './reports.contract.ts';

export async function criteriaOf(work: Work, report: DeclaredReport, given: ReportFilters): Promise<Criteria> {
  const declared = <Value>(name: FilterName, value: Value): Value | undefined =>
    report.filters.includes(name) ? value : undefined;
  if (declared('cliente', given.cliente_id)?.some(Boolean)) requireAnyOf(work.actor, CLIENT_SCREENS);
  const selection = await select(
    work,
    {
      dataI: declared('dataI', given.dataI),
      dataF: declared('dataF', given.dataF),
      filial_id: declared('filial', given.filial_id),
      categoria_id: declared('categoria', given.categoria_id),
      subcategoria_id: declared('subcategoria', given.subcategoria_id),
      cliente_id: declared('cliente', given.cliente_id),
      convenio_id: declared('convenio', given.convenio_id),
      fornecedor_id: declared('fornecedor', given.fornecedor_id),
      vendedor_id: declared('vendedor', given.vendedor_id),
      plano_contas_id: declared('plano_contas', given.plano_conta_id),
      produto_id: declared('produto', given.produto_id),
    },
    report.usual,
  );
  const { about, wholeMonths } = report;
  if (about && selection.picks[about]?.length !== 1)
    throw refusal('invalid-input', `Por favor selecione um ${RECORDS[about].label.toLowerCase()}!`, { field: about });
  const daysLate = { from: given.clientesDiasAtrasoI ?? DAYS_LATE.from, to: given.clientesDiasAtrasoF ?? DAYS_LATE.to };
  if (declared('diasAtraso', daysLate.from > daysLate.to))
    throw refusal('invalid-input', 'O atraso inicial é maior que o final.', { field: 'clientesDiasAtrasoF' });
  const state = declared('clienteAtivo', given.clienteAtivo);
  return {
    ...selection,
    ...(wholeMonths && { dataI: startOfMonth(selection.dataI), dataF: endOfMonth(selection.dataF) }),
    cfop: declared('cfop', given.cfop) || null,
    blocked: state === 'S' || state === 'N' ? state === 'S' : null,
    daysLate,
  };
}

export async function describeCriteria(
  tx: Database,
  { filters }: DeclaredReport,
  criteria: Criteria,
): Promise<string[]> {
  const { cfop, blocked, daysLate, dataF, today } = criteria;
  const [stores, ...picks] = await describePicks(tx, criteria);
  return [
    filters.includes('dataI')
      ? describePeriod(criteria)
      : `Em ${formatDate(filters.includes('dataF') ? dataF : today)}`,
    filters.includes('filial') && stores,
    ...picks,
    cfop && `CFOP ${cfop}`,
    blocked !== null && CLIENT_STATES[blocked ? 'S' : 'N'],
    filters.includes('diasAtraso') && `De ${daysLate.from} a ${daysLate.to} dias de atraso`,
  ].filter((phrase) => typeof phrase === 'string');
}
