import { SegmentedControl } from '@mantine/core';
import { UrlStoreFilter } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  MoneyTotals,
  optionsOf,
  Page,
  urlNumber,
  UrlPager,
  UrlSearch,
  useApi,
  usePaging,
  useUrlState,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { stateColumn } from '../state-column.tsx';
import { MonthDialog } from './MonthDialog.tsx';
import { type ListedMonth, MONTH_STATES, MONTH_VIEWS, payersContract, payersScreen } from './payers.contract.ts';

const COLUMNS: Column<ListedMonth>[] = [
  column.text('pagador', 'Pagador', { tooltipField: 'pagador' }),
  column.text('referencia', 'Mês', { width: 78, cellClass: 'tabular' }),
  column.text('fantasia', 'Loja', { minWidth: 100, tooltipField: 'fantasia' }),
  column.money('esperado', 'Esperado', { width: 94 }),
  column.money('recebido', 'Recebido', { width: 94 }),
  column.money('glosado', 'Glosado', { width: 84 }),
  column.date('vencimento', 'Previsto', { width: 98 }),
  column.date('contestar_ate', 'Contestar até', { width: 108 }),
  stateColumn<ListedMonth>(
    MONTH_STATES,
    { previsto: 'blue', atrasado: 'red', glosa: 'yellow', prescrito: 'red', encerrado: 'green' },
    124,
  ),
];

const VIEWS = optionsOf(MONTH_VIEWS);

export function PayersScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ loja: '0', ver: 'abertos', busca: '', pagina: '1', registro: '' });
  const ver = VIEWS.find(({ value }) => value === url.ver)?.value ?? 'abertos';
  const query = useApi(payersContract.list, { filial_id: urlNumber(url.loja), ver, busca: url.busca, ...usePaging() });
  const [totals, openId] = [query.data?.totais, urlNumber(url.registro)];
  return (
    <Page
      title={payersScreen.title}
      subtitle="O que cada programa deve a cada loja, mês a mês"
      actions={
        <MoneyTotals
          amounts={{ 'A receber': totals?.a_receber, Recebido: totals?.recebido, Glosado: totals?.glosado }}
        />
      }
      filters={
        <>
          <UrlSearch placeholder="Buscar pagador ou mês..." />
          <UrlStoreFilter />
          <SegmentedControl value={ver} data={VIEWS} onChange={(picked) => setUrl({ ver: picked, pagina: null })} />
        </>
      }
    >
      <DataGrid
        label="Repasses"
        columns={COLUMNS}
        rows={query.data?.lista}
        rowId={({ repasse_id }) => repasse_id}
        source={query}
        emptyHint={
          url.busca || ver === 'a_contestar'
            ? undefined
            : 'O subsídio de cada venda com Farmácia Popular ou PBM é somado aqui.'
        }
        onOpen={({ repasse_id }) => setUrl({ registro: repasse_id })}
        footer={<UrlPager total={query.data?.total} />}
      />
      {openId && <MonthDialog key={openId} id={openId} onClose={() => setUrl({ registro: null })} />}
    </Page>
  );
}
