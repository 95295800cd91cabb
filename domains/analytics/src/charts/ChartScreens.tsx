import { Button, SegmentedControl, Text } from '@mantine/core';
import { categoriesContract } from '@webgestor/catalog/contract';
import { useSeesCosts } from '@webgestor/catalog/web';
import { type FieldProps, optionsOf, Page, queryClient, SelectField, useApi, useUrlState } from '@webgestor/ui';
import { type ReactNode, useMemo } from 'react';
import { FilterForm, ManyField, PeriodFilter, StoresFilter } from '../selection/filter-fields.tsx';
import { idsIn, useFilters } from '../selection/use-filters.ts';
import { DISCOUNT_GROUPINGS, GROUPINGS } from '../statistics/statistic-shape.contract.ts';
import { useGrouping } from '../statistics/use-grouping.tsx';
import { type ChartFilter, COST_CHARTS } from './charts.contract.ts';
import { ChartPanel, type ChartType, hasPie } from './ChartPanel.tsx';
import { WeekPanel } from './WeekPanel.tsx';

const COST = { figure: 'CMV', pair: ['Vendas', 'Lucro'], shape: 'grouped' } satisfies Partial<ChartType>;
const DISCOUNT = { figure: 'Desconto', pair: ['Sem Desconto', 'Com Desconto'] } satisfies Partial<ChartType>;

const WEEK = { label: 'Estatística Semanal', chart: null };

/** A type's place is its number in the URL. */
const SALES_TYPES: (ChartType | typeof WEEK)[] = [
  { label: 'Vendas por loja', chart: 'byStore', of: 'Loja' },
  { label: 'Vendas por forma de pagamento', chart: 'byPayment', of: 'Forma de pagamento', figure: 'Pagamentos' },
  { label: 'Vendas por vendedor', chart: 'bySeller', of: 'Vendedor' },
  { label: 'Vendas por categoria', chart: 'byCategory', of: 'Categoria' },
  { label: 'Forma de pagamento por lojas', chart: 'paymentsByStore', of: 'Loja', figure: 'Pagamentos' },
  { label: 'Vendas por loja, mês a mês', chart: 'byMonth', of: 'Mês', shape: 'lines', inTime: true },
  { label: 'Vendas por hora', chart: 'byHour', of: 'Hora', inTime: true },
  WEEK,
  { label: 'Venda Farmácia Popular', chart: 'popularPharmacy', of: 'Loja' },
  { label: 'Vendas por CMV', chart: 'costByStore', of: 'Loja', ...COST },
  { label: 'Desconto por vendedor', chart: 'discountBySeller', of: 'Vendedor', ...DISCOUNT },
];

const ATTENDANCE_TYPES: ChartType[] = [
  {
    label: 'Gráfico Por Ticket Médio',
    chart: 'ticket',
    of: 'Loja',
    figure: 'Ticket médio',
    pair: ['Vendas', 'Atendimentos'],
  },
  {
    label: 'Gráfico Por Qtde Atendimento',
    chart: 'salesCount',
    of: 'Vendedor',
    figure: 'Atendimento por Quantidade',
    counts: true,
  },
];

const statisticsTypes = (of: string): ChartType[] => [
  { label: 'CMV', chart: 'cost', of, ...COST },
  { label: 'Desconto', chart: 'discount', of, ...DISCOUNT },
];

const SHAPES = { barra: 'Gráfico Barra', pizza: 'Gráfico Pizza' };

function CategoriesFilter(props: FieldProps<string>): ReactNode {
  const categories = useApi(categoriesContract.options, {}).data?.lista ?? [];
  const options = categories.map(({ categoria_id, categoria }) => ({ value: categoria_id, label: categoria }));
  return <ManyField {...props} label="Categorias" placeholder="Todas as categorias" options={options} />;
}

interface ChartsProps {
  title: string;
  types: readonly (ChartType | typeof WEEK)[];
  usual?: number;
  grouping?: [ChartFilter['filtro'], ReactNode];
  footnote?: string;
}

function Charts({ title, types, usual = 0, grouping, footnote }: ChartsProps): ReactNode {
  const [url, setUrl] = useUrlState({ tipoGrafico: String(usual), forma: 'barra' });
  const seesCosts = useSeesCosts();
  const allowed = types.filter(({ chart }) => seesCosts || !chart || !COST_CHARTS.includes(chart));
  const chosen =
    [types[Number(url.tipoGrafico)], types[usual]].find((each) => each && allowed.includes(each)) ?? allowed[0]!;
  const type = chosen.chart ? chosen : null;
  const filters = useFilters({}, type?.chart === 'byMonth' ? 'Últimos 12 meses' : undefined);
  const { de, ate, lojas, categoria } = filters.applied;
  const filter = {
    data_inicio: de,
    data_final: ate,
    filial_id: idsIn(lojas),
    categoria_id: idsIn(categoria),
    filtro: grouping?.[0],
  };
  const options = allowed.map((each) => ({ value: types.indexOf(each), label: each.label }));
  return (
    <Page
      title={title}
      actions={
        <>
          {type && hasPie(type) && (
            <SegmentedControl
              aria-label="Forma do gráfico"
              data={optionsOf(SHAPES)}
              value={url.forma}
              onChange={(forma) => setUrl({ forma })}
            />
          )}
          {grouping?.[1]}
          <SelectField
            aria-label="Tipo de gráfico"
            w={280}
            options={options}
            value={types.indexOf(chosen)}
            onChange={(tipoGrafico: number) => setUrl({ tipoGrafico })}
          />
        </>
      }
      filters={
        <FilterForm onSubmit={() => filters.apply() === false && void queryClient.invalidateQueries()}>
          <StoresFilter {...filters.draft.field('lojas')} />
          {type?.chart === 'byCategory' && <CategoriesFilter {...filters.draft.field('categoria')} />}
          <PeriodFilter {...filters} />
          <Button type="submit">Pesquisar</Button>
        </FilterForm>
      }
    >
      {type ? (
        <ChartPanel key={type.chart} type={type} filter={filter} asPie={hasPie(type) && url.forma === 'pizza'} />
      ) : (
        <WeekPanel filter={filter} />
      )}
      {type?.figure === 'Pagamentos' && (
        <Text size="xs" c="dimmed">
          Os pagamentos são líquidos de troco. Incluem o frete, e não os subsídios nem as devoluções, por isso podem
          diferir das vendas.
        </Text>
      )}
      {footnote && (
        <Text size="xs" className="bad">
          {footnote}
        </Text>
      )}
    </Page>
  );
}

export function SalesChartScreen(): ReactNode {
  return <Charts title="Gráfico de Vendas" types={SALES_TYPES} usual={SALES_TYPES.indexOf(WEEK)} />;
}

export function AttendanceChartScreen(): ReactNode {
  const footnote =
    'Os totais podem variar entre os gráficos devido ao arredondamento do sistema: cada ticket médio é arredondado ao centavo.';
  return <Charts title="Gráfico de Atendimentos" types={ATTENDANCE_TYPES} footnote={footnote} />;
}

export function StatisticsChartScreen(): ReactNode {
  const grouping = useGrouping(DISCOUNT_GROUPINGS);
  const of = GROUPINGS[grouping[0]];
  const types = useMemo(() => statisticsTypes(of), [of]);
  return <Charts title="Gráfico de Estatística" types={types} grouping={grouping} />;
}
