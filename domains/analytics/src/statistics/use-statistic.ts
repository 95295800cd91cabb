import { useApi } from '@webgestor/ui';
import { z } from 'zod';
import { useGridView } from '../reporting/ReportGrid.tsx';
import { type FilterValues, idsIn } from '../selection/use-filters.ts';
import type { Statistic, StatisticInput } from './statistic-shape.contract.ts';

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

export function useStatistic<Output extends z.ZodObject>(
  { list }: Statistic<Output>,
  input: StatisticInput,
): ReturnType<typeof useApi<Statistic<Output>['list']>> {
  return useApi(list, { ...input, ...useGridView().page });
}
