import { Badge, Button, Group, Popover } from '@mantine/core';
import { IconDownload, IconTrash } from '@tabler/icons-react';
import { isAboveZero } from '@webgestor/catalog/contract';
import { priceColumn } from '@webgestor/catalog/web';
import { permissionFor } from '@webgestor/contract';
import { type Decimal, formatMoney } from '@webgestor/core';
import {
  type Column,
  column,
  DataGrid,
  DocumentButton,
  editable,
  EntryRow,
  figureEditing,
  FigureField,
  RowCount,
  SheetImportButton,
  ShownFigure,
  useApi,
  useCommand,
  useRights,
  useRowAction,
  useServices,
} from '@webgestor/ui';
import { type ReactNode, useMemo, useState } from 'react';
import { OfferField } from '../store-lists/OfferField.tsx';
import type { OfferedProduct } from '../store-lists/store-lists.contract.ts';
import { NO_PRODUCT } from '../store-lists/StoreList.tsx';
import example from './example-sheet.svg';
import { type FlyerProduct, flyersContract, flyerSheet, flyersScreen, NO_PRICE } from './flyers.contract.ts';

function Name({ data: { produto, problema } }: { data: FlyerProduct }): ReactNode {
  return (
    <span title={problema ?? undefined}>
      {problema && (
        <Badge color="red" size="sm" mr={6}>
          Acima da venda ou do PMC
        </Badge>
      )}
      {produto}
    </span>
  );
}

const COLUMNS: Column<FlyerProduct>[] = [
  column.code('produto_id', 'Código', { width: 76 }),
  column.text('cod_barras', 'Cód. Barras', { width: 140, cellClass: 'tabular' }),
  column.text('produto', 'Produto', { cellRenderer: Name, equals: () => false }),
  priceColumn('prod_prvenda', 'Pr. Venda'),
];
const PRICE = column.money<FlyerProduct>('preco_tabloid', 'Preço no tabloide', { width: 140 });

function ExampleSheet(): ReactNode {
  return (
    <Popover withArrow shadow="md">
      <Popover.Target>
        <Button variant="subtle" color="gray">
          Modelo XLS
        </Button>
      </Popover.Target>
      <Popover.Dropdown aria-label="Modelo XLS">
        <img
          src={example}
          width={420}
          height={104}
          style={{ maxWidth: 'calc(100vw - 64px)', height: 'auto' }}
          alt="Uma planilha com as colunas Código de barras, Produto e Preço"
        />
      </Popover.Dropdown>
    </Popover>
  );
}

export function FlyerProducts({
  flyerId: tabloid_id,
  storeId,
  isOurs,
}: {
  flyerId: number;
  storeId: number;
  isOurs: boolean;
}): ReactNode {
  const { dialogs } = useServices();
  const mayEdit = useRights().can(permissionFor(flyersScreen, 'gravar')) && isOurs;
  const query = useApi(flyersContract.products, { tabloid_id });
  const [{ product = null, price = '' }, setEntry] = useState<{ product?: OfferedProduct | null; price?: string }>({});
  const adding = useCommand(flyersContract.addProduct, {
    failure: 'Erro gravando produto!',
    onDone: () => setEntry({}),
  });
  const changing = useCommand(flyersContract.changePrice, { failure: 'Erro gravando produto!' });
  const removing = useCommand(flyersContract.removeProduct, { failure: 'Erro excluindo produto!' });
  const removal = useRowAction<FlyerProduct>({
    label: 'Excluir produto',
    Icon: IconTrash,
    color: 'red',
    run: ({ produto_id }) => removing.run({ tabloid_id, produto_id }),
  });
  const columns = useMemo(() => [...COLUMNS, ...(mayEdit ? [editable(PRICE), removal] : [PRICE])], [mayEdit, removal]);

  function add(): void {
    if (!product) void dialogs.tell(NO_PRODUCT.title, NO_PRODUCT.message);
    else if (!isAboveZero(price)) void dialogs.tell('Atenção', NO_PRICE);
    else adding.run({ tabloid_id, produto_id: product.produto_id, preco_tabloid: price });
  }

  function edit({ produto_id }: FlyerProduct, _name: string, figure: Decimal | null): void {
    if (figure?.gt(0)) changing.run({ tabloid_id, produto_id, preco_tabloid: figure.toFixed(2) });
    else void dialogs.tell('Atenção', NO_PRICE);
  }

  return (
    <>
      {mayEdit && (
        <>
          <EntryRow
            label="Adicionar"
            busy={adding.busy}
            onAdd={add}
            onClear={(product !== null || price !== '') && (() => setEntry({}))}
          >
            <OfferField
              search={flyersContract.search}
              storeId={storeId}
              value={product}
              onChange={(chosen) => setEntry({ product: chosen, price })}
            />
            <ShownFigure label="Pr. venda" w={110} value={product && formatMoney(product.prod_prvenda)} />
            <FigureField
              kind="money"
              label="Preço promocional"
              w={140}
              value={price}
              onChange={(typed) => setEntry({ product, price: typed })}
            />
          </EntryRow>
          <Group gap="xs">
            <SheetImportButton kind={flyerSheet} options={{ tabloid_id }} />
            <ExampleSheet />
            <DocumentButton
              variant="subtle"
              color="gray"
              Icon={IconDownload}
              failure="Erro na geração do modelo!"
              endpoint={flyerSheet.template}
              input={{}}
            >
              Baixar o modelo
            </DocumentButton>
          </Group>
        </>
      )}
      <DataGrid
        label="Produtos do tabloide"
        columns={columns}
        rows={query.data?.lista}
        rowId={({ produto_id }) => produto_id}
        source={query}
        height={260}
        emptyHint="Adicione os produtos um a um, ou importe uma planilha."
        footer={<RowCount total={query.data?.lista.length ?? 0} />}
        options={figureEditing(edit)}
      />
    </>
  );
}
