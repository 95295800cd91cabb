import { type Preset, type ReportColumn, WEEKDAYS } from '@webgestor/analytics/contract';
import {
  describePeriod,
  describePicks,
  picked,
  type PrintedReport,
  RECORDS,
  select,
  type Selection,
  type Sql,
} from '@webgestor/analytics/server';
import { addDays, endOfMonth, formatDate, type IsoDate, startOfMonth } from '@webgestor/core';
import { refusal } from '@webgestor/platform/contract';
import { type Database, requireAnyOf, type Work } from '@webgestor/platform/server';
import { sql } from 'kysely';
import {
  CLIENT_SCREENS,
  CLIENT_STATES,
  DAYS_LATE,
  type FilterName,
  type ReportFilters,
} from '../page/reports.contract.ts';

/** What was asked of a report. A filter that it does not declare is left out. */
export interface Criteria extends Selection {
  cfop: string | null;
  /** Null takes both. */
  blocked: boolean | null;
  daysLate: { from: number; to: number };
}

export interface DeclaredReport {
  /** Users' permissions hold it, so it never changes. */
  id: number;
  path: string;
  name: string;
  description: string;
  /** The screens whose data it shows, and any right without which it says nothing. A reader needs them all. */
  needs: readonly [{ name: string }, ...{ name: string }[]];
  filters: readonly FilterName[];
  usual?: Preset;
  /** Its period grows to the ends of its months. */
  wholeMonths?: boolean;
  /** It is about exactly one such record. */
  about?: 'produto_id' | 'cliente_id';
  columns: readonly ReportColumn[];
  query: (criteria: Criteria, tx: Database) => Query | Promise<Query>;
}

type Query = Omit<PrintedReport, 'title' | 'filters' | 'columns'>;

export const PERIOD_AND_STORE = ['dataI', 'dataF', 'filial'] as const;
export const BY_PRODUCT = ['categoria', 'subcategoria', 'fornecedor', 'produto'] as const;

export const STORE_NAME = sql`fantasia collate "und-x-icu" as loja`;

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

/** For rows that have joined `produtos`. */
export function pickedProducts(criteria: Criteria): Sql {
  return picked(criteria, 'filial_id', 'produto_id', 'categoria_id', 'subcategoria_id', 'fornecedor_id');
}

/** When a day begins, for rows that have joined `filiais`. */
export function startOfDay(day: IsoDate): Sql {
  return sql`(${day}::timestamp at time zone fuso)`;
}

export function during({ dataI, dataF }: Criteria, instant: string): Sql {
  return sql`${sql.ref(instant)} >= ${startOfDay(dataI)} and ${sql.ref(instant)} < ${startOfDay(addDays(dataF, 1))}`;
}

export const WEEKDAY_NAME = sql`(${WEEKDAYS}::text[])[extract(dow from dia) + 1] as semana`;
