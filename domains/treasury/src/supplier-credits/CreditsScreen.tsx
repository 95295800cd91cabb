import { Checkbox } from '@mantine/core';
import { UrlStoreFilter, useCurrentStore } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  MoneyTotals,
  NEW_RECORD,
  NewRecordButton,
  Page,
  urlNumber,
  UrlPager,
  UrlSearch,
  useApi,
  usePaging,
  useRights,
  useUrlState,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { CreditForm } from './CreditForms.tsx';
import { type CreditBalance, creditsContract, creditsScreen, MAY_POST_CREDITS } from './credits.contract.ts';
import { SupplierStatement } from './SupplierStatement.tsx';

const COLUMNS: Column<CreditBalance>[] = [
  column.text('fornecedor', 'Fornecedor', { flex: 2, tooltipField: 'fornecedor' }),
  column.money('saldo', 'Deve à loja'),
  column.text('fantasia', 'Loja', { minWidth: 110, tooltipField: 'fantasia' }),
  column.money('creditos', 'Créditos'),
  column.money('usados', 'Acertados'),
  column.money('a_pagar', 'Contas em aberto', { width: 132 }),
  column.date('ultimo_dia', 'Último', { width: 100 }),
];

const nameOf = ({ filial_id, fornecedor_id }: CreditBalance): string => `${filial_id}-${fornecedor_id}`;

export function CreditsScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ loja: '0', todos: '', busca: '', pagina: '1', registro: '' });
  const { store } = useCurrentStore();
  const mayPost = useRights().can(MAY_POST_CREDITS);
  const [storeId, todos] = [urlNumber(url.loja), url.todos === 'S'];
  const query = useApi(creditsContract.list, { filial_id: storeId, todos, busca: url.busca, ...usePaging() });
  const [filial_id, fornecedor_id] = url.registro.split('-').map(urlNumber);
  const close = (): void => setUrl({ registro: null });
  return (
    <Page
      title={creditsScreen.title}
      subtitle="O que eles devem por devoluções, faltas e avarias"
      actions={
        <>
          <MoneyTotals amounts={{ Total: query.data?.saldo }} />
          {mayPost && <NewRecordButton>Falta ou avaria</NewRecordButton>}
        </>
      }
      filters={
        <>
          <UrlSearch placeholder="Buscar fornecedor..." />
          <UrlStoreFilter />
          <Checkbox
            label="Incluir os já acertados"
            checked={todos}
            onChange={({ currentTarget }) => setUrl({ todos: currentTarget.checked ? 'S' : null, pagina: null })}
          />
        </>
      }
    >
      <DataGrid
        label={creditsScreen.title}
        columns={COLUMNS}
        rows={query.data?.lista}
        rowId={nameOf}
        source={query}
        emptyHint={
          url.busca
            ? undefined
            : 'Uma devolução feita em Validades, em Baixas de Estoque ou por NF-e vira um crédito aqui.'
        }
        onOpen={(row) => setUrl({ registro: nameOf(row) })}
        footer={<UrlPager total={query.data?.total} />}
      />
      {url.registro === NEW_RECORD && mayPost && store && (
        <CreditForm draft={{ filial_id: storeId ?? store.filial_id }} onClosed={close} />
      )}
      {filial_id && fornecedor_id && (
        <SupplierStatement key={url.registro} pair={{ filial_id, fornecedor_id }} onClose={close} />
      )}
    </Page>
  );
}
