import { Alert, Button, Group, Loader } from '@mantine/core';
import { CategoryField, SupplierField } from '@webgestor/catalog/web';
import { decimal, formatMoney } from '@webgestor/core';
import { type Column, type FieldProps, Page, SelectField, useApi, useUrlState } from '@webgestor/platform/web';
import { SellerField } from '@webgestor/sales/web';
import { Fragment, type ReactNode, useMemo } from 'react';
import { z } from 'zod';
import type { ReportPage, ReportRow } from '../../reporting/report.contract.ts';
import { FileButtons } from '../../reporting/view/FileButtons.tsx';
import { Headline } from '../../reporting/view/Headline.tsx';
import { ReportGrid, useGridView } from '../../reporting/view/ReportGrid.tsx';
import {
  asOneId,
  FilterForm,
  PeriodFilter,
  ProductsFilter,
  StoresFilter,
} from '../../selection/view/filter-fields.tsx';
import { type Filters, type FilterValues, idsIn } from '../../selection/view/use-filters.ts';
import {
  cardsOf,
  columnsOf,
  type Grouping,
  GROUPINGS,
  type Statistic,
  type StatisticInput,
} from '../statistic-shape.contract.ts';

export function formOf({
  de,
  ate,
  lojas,
  produtos,
  fornecedor,
  vendedor,
  categoria,
}: FilterValues): StatisticInput['form'] {
  return {
    inicio: de,
    final: ate,
    filialSelect: idsIn(lojas),
    produtoSelect: idsIn(produtos),
    fornecedorSelect: idsIn(fornecedor),
    vendedorSelect: idsIn(vendedor),
    categoriaSelect: idsIn(categoria),
  };
}

/** One of some codes, from the URL; the first when it holds none of them. */
export function codeIn<Code extends string>(codes: readonly [Code, ...Code[]], text: string): Code {
  return codes.find((code) => code === text) ?? codes[0];
}

/** The grouping in the URL, and its selector. A change applies at once. */
export function useGrouping<Code extends Grouping>(codes: readonly [Code, ...Code[]]): [Code, ReactNode] {
  const [url, setUrl] = useUrlState({ por: '', pagina: '1' });
  const grouping = codeIn(codes, url.por);
  const options = codes.map((value) => ({ value, label: `Por ${GROUPINGS[value]}` }));
  return [
    grouping,
    <SelectField
      key="grouping"
      aria-label="Agrupar por"
      w={200}
      options={options}
      value={grouping}
      onChange={(por: Code) => setUrl({ por, pagina: null })}
    />,
  ];
}

/** The groupings whose counts of sales need every line to be read. */
const SLOW_TO_COUNT: (Grouping | undefined)[] = ['categoria', 'subcategoria', 'fornecedor', 'grupo_compras'];

type Query<Output extends z.ZodObject> = ReturnType<typeof useApi<Statistic<Output>['list']>>;

/** Where counting sales is slow, the amounts come first and the counts follow. */
export function useStatistic<Output extends z.ZodObject>(
  { list, columns }: Statistic<Output>,
  input: StatisticInput,
): Query<Output> & { isCounting: boolean } {
  const paged = { ...input, ...useGridView().page };
  const inTwoSteps = SLOW_TO_COUNT.includes(input.filtro) && columns.some(({ field }) => field === 'atendimentos');
  const first = useApi(list, inTwoSteps ? { ...paged, contar: false } : paged);
  const second = useApi(list, inTwoSteps && first.isSuccess && !first.isFetching ? paged : null);
  const isCounted = second.isError || (second.isSuccess && !second.isPlaceholderData && !second.isFetching);
  return {
    ...(inTwoSteps && isCounted ? second : first),
    refetch: first.refetch,
    isCounting: inTwoSteps && !isCounted && !first.isError,
  };
}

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
    isCounting: boolean;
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
  const uncosted = page?.somas.sem_custo;
  return (
    <Page
      title={statistic.title}
      actions={
        <>
          {query.isCounting && (
            <Group gap={6} c="dimmed" fz="xs" role="status">
              <Loader size={12} aria-label="Carregando" /> Contando os atendimentos
            </Group>
          )}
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
      {uncosted && !decimal(uncosted).isZero() && (
        <Alert color="yellow" role="note">
          {formatMoney(uncosted)} em vendas ainda não têm custo conhecido, e ficam fora do lucro.
        </Alert>
      )}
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
