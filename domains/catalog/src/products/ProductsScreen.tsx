import { Box, Flex } from '@mantine/core';
import {
  DataGrid,
  FlagField,
  Page,
  Pager,
  SearchField,
  SelectField,
  urlNumber,
  useApi,
  usePageSize,
  useUrlState,
} from '@webgestor/platform/web';
import { priceCentrals } from '@webgestor/stores/contract';
import { useCurrentStore } from '@webgestor/stores/web';
import type { ReactNode } from 'react';
import { CategoryField } from '../categories/CategoryField.tsx';
import { SupplierField } from '../suppliers/SupplierField.tsx';
import { PRODUCT_COLUMNS } from './product-columns.tsx';
import { productsContract } from './products.contract.ts';
import { StockPanel } from './StockPanel.tsx';

const NO_FILTER = { busca: '', fornecedor: '', categoria: '', ativos: 'N', saldo: 'N' };

export function ProductsScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ ...NO_FILTER, central: '', pagina: '1', produto: '' });
  const { store } = useCurrentStore();
  const centrals = useApi(priceCentrals.list, {}).data?.lista;
  const pagina = urlNumber(url.pagina) ?? 1;
  const porPagina = usePageSize();
  const query = useApi(productsContract.list, {
    filial_id: urlNumber(url.central) ?? store?.filial_id,
    paginacao: { pagina, porPagina },
    produto: url.busca,
    fornecedor_id: urlNumber(url.fornecedor),
    categoria_id: urlNumber(url.categoria),
    prod_ativo: url.ativos === 'S',
    produto_saldo: url.saldo === 'S',
  });
  const products = query.data?.produtos;
  const selected = products?.find(({ produto_id }) => produto_id === urlNumber(url.produto)) ?? products?.[0];
  const isFiltered = Object.entries(NO_FILTER).some(([name, none]) => url[name as keyof typeof NO_FILTER] !== none);
  const central = centrals?.find(({ filial_id }) => filial_id === urlNumber(url.central));
  const filter: typeof setUrl = (changes, options) => setUrl({ ...changes, pagina: null, produto: null }, options);

  return (
    <Page
      title="Cadastro de Produtos"
      subtitle={central ? `Preços da central ${central.central}` : store && `Preços da loja ${store.fantasia}`}
      actions={
        <SelectField
          clearable
          aria-label="Central de Preços"
          placeholder="Selecione a Central de Preços"
          w={260}
          options={centrals?.map(({ filial_id, central: label }) => ({ value: filial_id, label }))}
          value={central?.filial_id}
          onChange={(id) => setUrl({ central: id })}
        />
      }
      filters={
        <>
          <SearchField
            flex={1}
            placeholder="Buscar Produtos..."
            value={url.busca}
            onChange={(busca) => filter({ busca }, { replace: true })}
          />
          <SupplierField
            clearable
            aria-label="Fabricante"
            placeholder="Fabricante"
            w={190}
            value={urlNumber(url.fornecedor)}
            onChange={(fornecedor) => filter({ fornecedor })}
          />
          <CategoryField
            clearable
            aria-label="Categoria"
            placeholder="Categoria"
            w={190}
            value={urlNumber(url.categoria)}
            onChange={(categoria) => filter({ categoria })}
          />
          <FlagField
            label="Somente Produto Ativo"
            value={url.ativos === 'S'}
            onChange={(on) => filter({ ativos: on ? 'S' : 'N' })}
          />
          <FlagField
            label="Somente Produto com saldo"
            value={url.saldo === 'S'}
            onChange={(on) => filter({ saldo: on ? 'S' : 'N' })}
          />
        </>
      }
    >
      <Flex gap="sm" direction={{ base: 'column', lg: 'row' }} align="flex-start">
        <Box flex={1} miw={0} w="100%">
          <DataGrid
            label="Produtos"
            columns={PRODUCT_COLUMNS}
            rows={products}
            rowId={({ produto_id }) => produto_id}
            source={query}
            emptyHint={
              isFiltered || pagina > 1
                ? undefined
                : 'Os produtos aparecem aqui quando você lança uma nota ou importa cupons.'
            }
            selection={{
              row: selected,
              onSelect: ({ produto_id }) => setUrl({ produto: produto_id }, { replace: true }),
            }}
            footer={
              <Pager
                page={pagina}
                pageSize={porPagina}
                total={query.data?.total ?? 0}
                onChange={(page) => setUrl({ pagina: page, produto: null })}
              />
            }
          />
        </Box>
        <StockPanel product={selected} />
      </Flex>
    </Page>
  );
}
