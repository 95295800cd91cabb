import { Button } from '@mantine/core';
import { CategoryField, SupplierField } from '@webgestor/catalog/web';
import type { ReportPage, ReportRow } from '@webgestor/contract';
import { SellerField } from '@webgestor/sales/web';
import { type Column, type FieldProps, Page } from '@webgestor/ui';
import { Fragment, type ReactNode, useMemo } from 'react';
import { FileButtons } from '../reporting/FileButtons.tsx';
import { Headline } from '../reporting/Headline.tsx';
import { ReportGrid, useGridView } from '../reporting/ReportGrid.tsx';
import { UncostedNote } from '../reporting/UncostedNote.tsx';
import { asOneId, FilterForm, PeriodFilter, ProductsFilter, StoresFilter } from '../selection/filter-fields.tsx';
import type { Filters } from '../selection/use-filters.ts';
import { cardsOf, columnsOf, type Statistic, type StatisticInput } from './statistic-shape.contract.ts';

const FIELDS = {
  produtos: (props: FieldProps<string>) => <ProductsFilter {...props} />,
  fornecedor: (props: FieldProps<string>) => <SupplierField {...asOneId('Fornecedor', props)} />,
  vendedor: (props: FieldProps<string>) => <SellerField {...asOneId('Vendedor', props)} />,
  categoria: (props: FieldProps<string>) => <CategoryField {...asOneId('Categoria', props)} />,
};

export const EVERY_FILTER = ['produtos', 'fornecedor', 'vendedor', 'categoria'] as const;

interface StatisticPageProps {
  statistic: Omit<Statistic, 'list'>;
  filters: Filters;
  /** The filters besides the stores and the period. */
  fields: readonly (keyof typeof FIELDS)[];
  moreFields?: ReactNode;
  input: StatisticInput;
  query: {
    data: ReportPage | undefined;
    error: unknown;
    isFetching: boolean;
    refetch: () => unknown;
  };
  actions?: ReactNode;
  looks?: Record<string, Column<ReportRow>>;
  /** Between the headline figures and the grid. */
  children?: ReactNode;
}

export function StatisticPage(props: StatisticPageProps): ReactNode {
  const { statistic, filters, fields, moreFields, input, query, actions, looks, children } = props;
  const { error, isFetching, refetch } = query;
  const page = error ? undefined : query.data;
  const view = useGridView();
  const columns = useMemo(() => columnsOf(statistic, input.filtro), [statistic, input.filtro]);
  const figures = cardsOf(statistic, page?.somas ?? {});
  return (
    <Page
      title={statistic.title}
      actions={
        <>
          {actions}
          <FileButtons
            title={statistic.title}
            files={statistic}
            input={{ ...input, ordem: view.page.ordem }}
            disabled={!page?.registros}
          />
        </>
      }
      filters={
        <FilterForm onSubmit={() => filters.apply() === false && refetch()}>
          <StoresFilter {...filters.draft.field('lojas')} />
          <PeriodFilter {...filters} />
          {fields.map((name) => (
            <Fragment key={name}>{FIELDS[name](filters.draft.field(name))}</Fragment>
          ))}
          {moreFields}
          <Button type="submit">Gerar</Button>
        </FilterForm>
      }
    >
      {figures.length > 0 && <Headline figures={figures} loading={isFetching} />}
      <UncostedNote amount={page?.somas.sem_custo} />
      {children}
      <ReportGrid
        label={statistic.title}
        columns={columns}
        page={page}
        source={{ error, isFetching, refetch }}
        view={view}
        looks={looks}
      />
    </Page>
  );
}
