import { SegmentedControl } from '@mantine/core';
import { UrlStoreFilter } from '@webgestor/stores/web';
import { Page, urlNumber, useApi, usePaging, useUrlState } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { pendingContract, pendingScreen } from './pending.contract.ts';
import { DoubtfulSales } from './DoubtfulSales.tsx';
import { RefusedFiles } from './RefusedFiles.tsx';

const withCount = (label: string, total: number | undefined): string => (total ? `${label} (${total})` : label);

export function PendingScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ aba: 'arquivos', loja: '0', pagina: '1' });
  const showsSales = url.aba === 'vendas';
  const [filial_id, paging] = [urlNumber(url.loja), usePaging()];
  const files = useApi(pendingContract.files, { filial_id, ...(!showsSales && paging) });
  const sales = useApi(pendingContract.sales, { filial_id, ...(showsSales && paging) });

  return (
    <Page
      title={pendingScreen.title}
      subtitle={
        showsSales
          ? 'A loja enviou uma venda sem chave, e há um cupom parecido. Os dois contam até você decidir.'
          : 'O que as lojas enviaram e não pôde ser carregado. Um cupom recusado é uma venda que falta.'
      }
      filters={
        <>
          <SegmentedControl
            aria-label="Pendências"
            data={[
              { value: 'arquivos', label: withCount('Arquivos recusados', files.data?.total) },
              { value: 'vendas', label: withCount('Vendas em dúvida', sales.data?.total) },
            ]}
            value={showsSales ? 'vendas' : 'arquivos'}
            onChange={(aba) => setUrl({ aba, pagina: null })}
          />
          <UrlStoreFilter />
        </>
      }
    >
      {showsSales ? <DoubtfulSales query={sales} /> : <RefusedFiles query={files} />}
    </Page>
  );
}
