import { Flex, Stack } from '@mantine/core';
import { type ExportedColumn, permissionFor } from '@webgestor/contract';
import { priceCentrals } from '@webgestor/stores/contract';
import { useCurrentStore } from '@webgestor/stores/web';
import {
  DataGrid,
  NEW_RECORD,
  NewRecordButton,
  Page,
  SelectField,
  SheetImportButton,
  urlNumber,
  UrlPager,
  useApi,
  usePaging,
  useRights,
  useRowChecks,
  useUrlState,
} from '@webgestor/ui';
import { type ReactNode, useMemo } from 'react';
import { ProductForm } from '../product-form/ProductForm.tsx';
import { OWN_ID_HEAD, productSheet } from '../product-sheet/product-sheet.contract.ts';
import { StockPlaceFields } from '../product-sheet/StockPlaceFields.tsx';
import { TidyingBar } from '../tidying/TidyingBar.tsx';
import { PRODUCT_COLUMNS } from './product-columns.tsx';
import { filterOf, NO_FILTER, ProductFilters } from './ProductFilters.tsx';
import { type ListedProduct, productsContract, productsScreen } from './products.contract.ts';
import { StockPanel } from './StockPanel.tsx';

/** The sheet has these too, under the heads that the importer knows, so that it can be edited and sent back. */
const ALSO_EXPORTED: ExportedColumn[] = [
  { campo: 'cod_barras', titulo: 'Código de barras', tipo: 'text' },
  { campo: 'categoria', titulo: 'Categoria', tipo: 'text' },
  { campo: 'pmc', titulo: 'PMC', tipo: 'money' },
  { campo: 'prod_ativo', titulo: 'Ativo', tipo: 'flag' },
  { campo: 'produto_id', titulo: OWN_ID_HEAD, tipo: 'code' },
];

export function ProductsScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ ...NO_FILTER, central: '', pagina: '1', produto: '', registro: '' });
  const { store } = useCurrentStore();
  const mayEdit = useRights().can(permissionFor(productsScreen, 'gravar'));
  const centrals = useApi(priceCentrals.list, {}).data?.lista;
  const central = centrals?.find(({ filial_id }) => filial_id === urlNumber(url.central));
  const storeId = urlNumber(url.central) ?? store?.filial_id;
  const { pagina, porPagina } = usePaging();

  const filter = { ...filterOf(url), filial_id: storeId };
  const query = useApi(productsContract.list, { ...filter, paginacao: { pagina, porPagina } });
  const { produtos: products, total = 0 } = query.data ?? {};
  const selected = products?.find(({ produto_id }) => produto_id === urlNumber(url.produto)) ?? products?.[0];
  const isFiltered = Object.entries(NO_FILTER).some(([name, none]) => url[name as keyof typeof NO_FILTER] !== none);
  const checks = useRowChecks<ListedProduct>(products?.map(({ produto_id }) => produto_id) ?? []);
  const columns = useMemo(
    () => (mayEdit ? [checks.column, ...PRODUCT_COLUMNS] : PRODUCT_COLUMNS),
    [checks.column, mayEdit],
  );
  const isOpen = urlNumber(url.registro) !== null || (url.registro === NEW_RECORD && mayEdit);

  return (
    <Page
      title="Cadastro de Produtos"
      subtitle={central ? `Preços da central ${central.central}` : store && `Preços da loja ${store.fantasia}`}
      actions={
        <>
          <SelectField
            clearable
            aria-label="Central de Preços"
            placeholder="Selecione a Central de Preços"
            w={260}
            options={centrals?.map(({ filial_id, central: label }) => ({ value: filial_id, label }))}
            value={central?.filial_id}
            onChange={(id) => setUrl({ central: id })}
          />
          {storeId && (
            <SheetImportButton
              kind={productSheet}
              options={{ filial_id: storeId, data: null }}
              fields={(form) => <StockPlaceFields form={form} storeLabel="Loja dos preços e do estoque" />}
            />
          )}
          {mayEdit && <NewRecordButton />}
        </>
      }
      filters={
        <ProductFilters
          url={url}
          onChange={(changes, options) => setUrl({ ...changes, pagina: null, produto: null }, options)}
        />
      }
    >
      <Flex gap="sm" direction={{ base: 'column', lg: 'row' }} align="flex-start">
        <Stack gap="sm" flex={1} miw={0} w="100%">
          <DataGrid
            label="Produtos"
            columns={columns}
            rows={products}
            rowId={({ produto_id }) => produto_id}
            source={{ ...query, request: query.request && { ...query.request, more: ALSO_EXPORTED } }}
            emptyHint={
              isFiltered || pagina > 1
                ? undefined
                : 'Importe a planilha do seu sistema antigo, lance uma nota ou use o botão Cadastrar.'
            }
            selection={{
              row: selected,
              onSelect: ({ produto_id }) => setUrl({ produto: produto_id }, { replace: true }),
            }}
            onOpen={({ produto_id }) => setUrl({ registro: produto_id })}
            footer={<UrlPager total={total} />}
          />
          <TidyingBar checks={checks} page={products ?? []} filter={filter} total={total} />
        </Stack>
        <StockPanel product={selected} />
      </Flex>
      {isOpen && storeId && (
        <ProductForm
          key={url.registro}
          productId={urlNumber(url.registro)}
          storeId={storeId}
          onClose={() => setUrl({ registro: null })}
        />
      )}
    </Page>
  );
}
