import { useApi } from '@webgestor/ui';
import { z } from 'zod';
import { useGridView } from '../reporting/ReportGrid.tsx';
import { type FilterValues, idsIn } from '../selection/use-filters.ts';
import type { Grouping, Statistic, StatisticInput } from './statistic-shape.contract.ts';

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
