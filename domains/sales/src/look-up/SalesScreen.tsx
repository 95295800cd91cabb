import { Group, Pill } from '@mantine/core';
import { ProductField } from '@webgestor/catalog/web';
import type { OutputOf } from '@webgestor/contract';
import { parseDate } from '@webgestor/core';
import { StoreField } from '@webgestor/stores/web';
import {
  DataGrid,
  DigitsField,
  MoneyTotals,
  Page,
  PeriodSearch,
  serverSorting,
  urlNumber,
  UrlPager,
  useApi,
  usePaging,
  useSearch,
  useUrlState,
} from '@webgestor/ui';
import { type ReactNode, useMemo } from 'react';
import { type ListedSale, salesContract } from './look-up.contract.ts';
import { saleColumns } from './sale-columns.tsx';
import { SaleDialog } from './SaleDialog.tsx';
import { SellerField } from './SellerField.tsx';

const NO_FILTER = { venda: '', nfce: '', produto: '0', vendedor: '0', loja: '0', de: '', ate: '' };

const digitsOf = (typed: string): string => typed.replace(/\D/g, '').slice(0, 15);

function filterOf(url: typeof NO_FILTER) {
  return {
    venda: digitsOf(url.venda),
    nfce: digitsOf(url.nfce),
    produto: urlNumber(url.produto),
    vendedor: urlNumber(url.vendedor) ?? 0,
    loja: urlNumber(url.loja) ?? 0,
    de: parseDate(url.de) ?? '',
    ate: parseDate(url.ate) ?? '',
  };
}

type Filter = ReturnType<typeof filterOf>;

function Filters({ filter, refetch }: { filter: Filter; refetch: () => unknown }): ReactNode {
  const search = useSearch(filter, refetch);
  const { field } = search.draft;
  return (
    <PeriodSearch {...search}>
      <Group gap="xs" w="100%">
        <DigitsField label="Pré-Venda" length={15} w={130} {...field('venda')} />
        <DigitsField label="NFC-e" length={15} w={130} {...field('nfce')} />
        <ProductField clearable label="Produto" shortest={4} flex="1 1 240px" {...field('produto')} />
      </Group>
      <SellerField label="Vendedor" w={270} {...field('vendedor')} />
      <StoreField label="Loja" all="TODAS" flex="1 1 180px" {...field('loja')} />
    </PeriodSearch>
  );
}

function Totals(totais: OutputOf<typeof salesContract.list>['totais']): ReactNode {
  return (
    <MoneyTotals amounts={{ Vendas: totais.venda_total, Devoluções: totais.devolucoes, Receita: totais.receita }} />
  );
}

export function SalesScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ ...NO_FILTER, caixa: '', ordem: '-venda_data_hora', pagina: '1', registro: '' });
  const filter = filterOf(url);
  const paging = usePaging();
  const [cashRegisterId, openId] = [urlNumber(url.caixa), urlNumber(url.registro)];
  const query = useApi(salesContract.list, {
    venda_nota_id: filter.venda,
    nf_id: filter.nfce,
    produto_id: filter.produto,
    vendedor_id: filter.vendedor || null,
    filial_id: filter.loja || null,
    caixa_id: cashRegisterId,
    data_inicio: filter.de || null,
    data_final: filter.ate || null,
    order_field: url.ordem.endsWith('fantasia') ? 'fantasia' : 'venda_data_hora',
    order_sort: url.ordem.startsWith('-') ? 'desc' : 'asc',
    ...paging,
  });
  const columns = useMemo(() => saleColumns(url.ordem), [url.ordem]);
  const isFiltered = [cashRegisterId, ...Object.values(filter)].some(Boolean);

  return (
    <Page
      title="Vendas"
      actions={
        <>
          {cashRegisterId && (
            <Pill
              size="md"
              withRemoveButton
              removeButtonProps={{ 'aria-label': 'Ver todos os caixas', 'aria-hidden': false, tabIndex: 0 }}
              onRemove={() => setUrl({ caixa: null, pagina: null })}
            >
              Caixa {cashRegisterId}
            </Pill>
          )}
          {query.data && <Totals {...query.data.totais} />}
        </>
      }
      filters={<Filters filter={filter} refetch={query.refetch} />}
    >
      <DataGrid
        label="Vendas"
        columns={columns}
        rows={query.data?.lista}
        rowId={({ venda_id }) => venda_id}
        source={query}
        emptyHint={
          isFiltered
            ? undefined
            : 'As vendas chegam pelo sistema da loja, pelo agente ou pela importação dos cupons em XML.'
        }
        onOpen={({ venda_id }) => setUrl({ registro: venda_id })}
        options={serverSorting<ListedSale>((ordem) => setUrl({ ordem: ordem || null, pagina: null }))}
        footer={<UrlPager total={query.data?.total} />}
      />
      {openId && <SaleDialog key={openId} id={openId} onClose={() => setUrl({ registro: null })} />}
    </Page>
  );
}
