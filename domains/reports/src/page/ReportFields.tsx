import { Autocomplete, Group } from '@mantine/core';
import { codesOf } from '@webgestor/analytics/contract';
import {
  asOneId,
  DayFilter,
  type Filters,
  type FilterValues,
  idsIn,
  PeriodFilter,
  ProductsFilter,
  SearchedFilter,
  StoresFilter,
} from '@webgestor/analytics/web';
import { subcategories } from '@webgestor/catalog/contract';
import { CategoryField, SupplierField } from '@webgestor/catalog/web';
import { agreements } from '@webgestor/customers/contract';
import { chartOfAccounts } from '@webgestor/payables/contract';
import { SellerField } from '@webgestor/sales/web';
import type { FilterName } from '@webgestor/stores/contract';
import { FigureField, optionsOf, RegisterField, SelectField } from '@webgestor/ui';
import { Fragment, type ReactNode } from 'react';
import { CLIENT_STATES, DAYS_LATE, type ReportFilters, reportsContract } from './reports.contract.ts';

export const MORE_FILTERS = {
  subcategoria: '',
  cliente: '',
  convenio: '',
  plano: '',
  situacao: 'T',
  atrasoDe: String(DAYS_LATE.from),
  atrasoAte: String(DAYS_LATE.to),
  cfop: '',
};

type More = keyof typeof MORE_FILTERS;

const wholeIn = (text: string): number | null => (/^\d+$/.test(text) ? Number(text) : null);

export function toReportFilters(values: FilterValues<More>): ReportFilters {
  return {
    dataI: values.de,
    dataF: values.ate,
    filial_id: idsIn(values.lojas),
    categoria_id: idsIn(values.categoria),
    subcategoria_id: idsIn(values.subcategoria),
    cliente_id: idsIn(values.cliente),
    convenio_id: idsIn(values.convenio),
    fornecedor_id: idsIn(values.fornecedor),
    vendedor_id: idsIn(values.vendedor),
    plano_conta_id: idsIn(values.plano),
    produto_id: idsIn(values.produtos),
    clienteAtivo: codesOf(CLIENT_STATES).find((state) => state === values.situacao),
    clientesDiasAtrasoI: wholeIn(values.atrasoDe),
    clientesDiasAtrasoF: wholeIn(values.atrasoAte),
    cfop: values.cfop,
  };
}

const USUAL_CFOPS = [5101, 5102, 5405, ...Array.from({ length: 26 }, (_, index) => 5910 + index), 5949].map(String);

/** The fields of the filters that a report declares. */
export function ReportFields({
  declared,
  filters,
}: {
  declared: readonly FilterName[];
  filters: Filters<More>;
}): ReactNode {
  const { field } = filters.draft;
  const fields: Record<FilterName, ReactNode> = {
    dataI: <PeriodFilter {...filters} />,
    dataF: !declared.includes('dataI') && <DayFilter label="Data" {...field('ate')} />,
    filial: <StoresFilter {...field('lojas')} />,
    categoria: <CategoryField {...asOneId('Categoria', field('categoria'))} />,
    subcategoria: <RegisterField register={subcategories} {...asOneId('Subcategoria', field('subcategoria'))} />,
    cliente: (
      <SearchedFilter single label="Cliente" name="cliente" search={reportsContract.clients} {...field('cliente')} />
    ),
    convenio: <RegisterField register={agreements} {...asOneId('Convênio', field('convenio'))} />,
    fornecedor: <SupplierField {...asOneId('Fornecedor', field('fornecedor'))} />,
    vendedor: <SellerField {...asOneId('Vendedor', field('vendedor'))} />,
    plano_contas: <RegisterField register={chartOfAccounts} {...asOneId('Plano de contas', field('plano'))} />,
    produto: <ProductsFilter {...field('produtos')} />,
    clienteAtivo: (
      <SelectField aria-label="Situação do cliente" w={190} options={optionsOf(CLIENT_STATES)} {...field('situacao')} />
    ),
    diasAtraso: (
      <Group gap={6} wrap="nowrap" fz="sm">
        De <FigureField kind="whole" aria-label="Atraso inicial, em dias" w={70} {...field('atrasoDe')} />a{' '}
        <FigureField kind="whole" aria-label="Atraso final, em dias" w={70} {...field('atrasoAte')} /> dias de atraso
      </Group>
    ),
    cfop: (
      <Autocomplete aria-label="CFOP" placeholder="CFOP" w={110} maxLength={4} data={USUAL_CFOPS} {...field('cfop')} />
    ),
  };
  return declared.map((name) => <Fragment key={name}>{fields[name]}</Fragment>);
}
