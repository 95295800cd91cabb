import { Group, SegmentedControl } from '@mantine/core';
import type { ReportRow } from '@webgestor/contract';
import { decimal } from '@webgestor/core';
import { type Column, FigureField, optionsOf, SelectField, useUrlState } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { useFilters } from '../selection/use-filters.ts';
import { CostBasisField } from './CostBasisField.tsx';
import { PRODUCT_LOOKS } from './product-looks.tsx';
import { codesOf, COMPARISONS, COST_BASES, GROUPINGS, MARGINS } from './statistic-shape.contract.ts';
import { EVERY_FILTER, StatisticPage } from './StatisticPage.tsx';
import { statistics } from './statistics.contract.ts';
import { useGrouping } from './use-grouping.tsx';
import { codeIn, formOf, useStatistic } from './use-statistic.ts';
import './statistics.css';

const coloured = (limit: number, otherwise: string): Column<ReportRow> => ({
  cellClassRules: {
    good: ({ value }) => typeof value === 'string' && decimal(value).gt(limit),
    [otherwise]: ({ value }) => typeof value === 'string' && decimal(value).lte(limit),
  },
});

const LOOKS = {
  ...PRODUCT_LOOKS,
  total_custo_por: coloured(40, 'low-cost'),
  lucro: { ...coloured(0, 'bad'), role: 'main' as const },
  markup: coloured(0, 'bad'),
};

const TABS = { detalhado: 'Detalhado', totalizado: 'Totalizado' };

export function ProfitScreen(): ReactNode {
  const filters = useFilters({ compra: 'CMV', margem: 'lucro', simbolo: 'maior', valor: '' });
  const { applied, draft } = filters;
  const [{ aba }, setUrl] = useUrlState({ aba: 'detalhado', pagina: '1', ordem: '' });
  const [grouping, selector] = useGrouping(codesOf(GROUPINGS));
  const isTotalised = aba === 'totalizado';
  const statistic = isTotalised ? statistics.totalisedProfit : statistics.profit;
  const input = {
    form: {
      ...formOf(applied),
      compra: codeIn(codesOf(COST_BASES), applied.compra),
      margem: codeIn(codesOf(MARGINS), applied.margem),
      margemSimbolo: codeIn(codesOf(COMPARISONS), applied.simbolo),
      margemValor: applied.valor,
    },
    filtro: isTotalised ? grouping : undefined,
  };
  const query = useStatistic(statistic, input);
  return (
    <StatisticPage
      statistic={statistic}
      filters={filters}
      fields={EVERY_FILTER}
      input={input}
      query={query}
      looks={LOOKS}
      actions={
        <>
          {isTotalised && selector}
          <SegmentedControl
            aria-label="Visão"
            data={optionsOf(TABS)}
            value={aba}
            onChange={(picked) => setUrl({ aba: picked, pagina: null, ordem: null })}
          />
        </>
      }
      moreFields={
        <>
          <CostBasisField {...draft.field('compra')} />
          <Group gap={4} wrap="nowrap">
            <SelectField
              aria-label="Filtrar pela margem de"
              w={104}
              options={optionsOf(MARGINS)}
              {...draft.field('margem')}
            />
            <SelectField aria-label="Comparação" w={64} options={optionsOf(COMPARISONS)} {...draft.field('simbolo')} />
            <FigureField kind="percent" aria-label="Percentual" placeholder="%" w={84} {...draft.field('valor')} />
          </Group>
        </>
      }
    />
  );
}
