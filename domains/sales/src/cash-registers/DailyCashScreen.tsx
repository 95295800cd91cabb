import { parseDate } from '@webgestor/core';
import {
  type Column,
  column,
  DataGrid,
  Page,
  PeriodSearch,
  UrlPager,
  useApi,
  usePaging,
  useSearch,
  useUrlState,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { dailyCashScreen, type ListedDay, cashRegistersContract } from './cash-registers.contract.ts';
import { ANY_PERIOD, BasisField, figureColumns, NO_REGISTERS, periodOf } from './cash-list.tsx';
import { DayTotalsDialog } from './DayTotalsDialog.tsx';

const COLUMNS: Column<ListedDay>[] = [
  column.date('data', 'Data'),
  column.code('quant_caixa', 'Quant. Caixas', { flex: 1, minWidth: 110 }),
  ...figureColumns<ListedDay>().map((figure) => ({ ...figure, flex: 1, minWidth: 110 })),
];

export function DailyCashScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ ...ANY_PERIOD, pagina: '1', registro: '' });
  const filter = periodOf(url);

  const paging = usePaging();
  const { de, ate, tipo } = filter;
  const query = useApi(cashRegistersContract.days, { dataI: de || null, dataF: ate || null, tipo, ...paging });
  const openDay = parseDate(url.registro);

  const { draft, onSearch } = useSearch(filter, query.refetch);

  return (
    <Page
      title={dailyCashScreen.title}
      subtitle="Os caixas de todas as lojas, totalizados por dia"
      filters={<PeriodSearch draft={draft} onSearch={onSearch} after={<BasisField {...draft.field('tipo')} />} />}
    >
      <DataGrid
        label={dailyCashScreen.title}
        columns={COLUMNS}
        rows={query.data?.lista}
        rowId={({ data }) => data}
        source={query}
        emptyHint={de || ate ? undefined : NO_REGISTERS}
        onOpen={({ data }) => setUrl({ registro: data })}
        footer={<UrlPager total={query.data?.total} />}
      />
      {openDay && (
        <DayTotalsDialog key={openDay} day={openDay} tipo={tipo} onClose={() => setUrl({ registro: null })} />
      )}
    </Page>
  );
}
