import { isAboveZero } from '@webgestor/catalog/contract';
import { formatMoney } from '@webgestor/core';
import {
  type Column,
  column,
  editable,
  EntryRow,
  fieldSource,
  FigureField,
  ShownFigure,
  useApi,
  useCommand,
  useServices,
  WholeField,
} from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { OfferField } from '../store-lists/OfferField.tsx';
import { type OfferedProduct, ZERO_VALUE } from '../store-lists/store-lists.contract.ts';
import { NO_PRODUCT, StoreList } from '../store-lists/StoreList.tsx';
import { useListStore } from '../store-lists/use-list-store.ts';
import { itemTotal } from './kit-figures.ts';
import { type KitItem, kitItems, kits } from './kits.contract.ts';

const COLUMNS: Column<KitItem>[] = [
  column.code('produto_id', 'Código', { width: 76 }),
  column.text('produto', 'Produto'),
  column.quantity('prod_saldo', 'Saldo'),
  editable(column.quantity('quantidade', 'Quantidade', { role: 'main', width: 104 }), undefined, {
    kind: 'whole',
    max: 999_999,
  }),
  editable(column.money('valor', 'Valor')),
  editable(column.percent('desconto', 'Desconto')),
  column.money('total', 'Total', { role: 'main' }),
];

const BLANK = { product: null as OfferedProduct | null, quantidade: 1, valor: '', desconto: '' };

interface Place {
  kit_id: number;
  filial_id: number;
}

function Entry({ place, onlyInStock }: { place: Place; onlyInStock: boolean }): ReactNode {
  const { dialogs } = useServices();
  const [entry, setEntry] = useState(BLANK);
  const { field: fieldOf, change } = fieldSource(entry, {}, (changed) => setEntry({ ...entry, ...changed }));
  const inserting = useCommand(kitItems.insert, { onDone: () => setEntry(BLANK) });
  const { product, quantidade, valor, desconto } = entry;

  function insert(): void {
    if (!product) void dialogs.tell(NO_PRODUCT.title, NO_PRODUCT.message);
    else if (!isAboveZero(valor)) void dialogs.tell('Atenção', ZERO_VALUE);
    else
      inserting.run({
        ...place,
        produto_id: product.produto_id,
        quantidade: quantidade || 1,
        valor,
        desconto: desconto || '0',
      });
  }

  return (
    <EntryRow
      label="Inserir produto"
      busy={inserting.busy}
      onAdd={insert}
      onClear={(product !== null || valor !== '') && (() => setEntry(BLANK))}
    >
      <OfferField
        search={kitItems.search}
        storeId={place.filial_id}
        onlyInStock={onlyInStock}
        value={product}
        onChange={(chosen) => change({ product: chosen, valor: chosen.prod_prvenda })}
      />
      <WholeField label="Quantidade" w={96} max={999_999} {...fieldOf('quantidade')} />
      <FigureField kind="money" label="Valor unitário" w={116} {...fieldOf('valor')} />
      <FigureField kind="percent" label="Desconto" w={96} {...fieldOf('desconto')} />
      <ShownFigure label="Total" w={116} value={Number(desconto) <= 100 ? formatMoney(itemTotal(entry)) : null} />
    </EntryRow>
  );
}

export function KitProducts({ kitId: kit_id }: { kitId: number }): ReactNode {
  const { api } = useServices();
  const { filial_id, setStore, mayEdit } = useListStore(kits.screen);
  const query = useApi(kitItems.list, filial_id ? { kit_id, filial_id } : null);
  const updating = useCommand(kitItems.update);
  const flipping = useCommand(kitItems.flip);
  const removing = useCommand(kitItems.remove);
  if (!filial_id) return null;

  return (
    <StoreList<KitItem>
      storeId={filial_id}
      onStore={setStore}
      columns={COLUMNS}
      rows={query.data?.lista}
      source={query}
      totals={{ produto: 'Total do kit', total: query.data?.valorTotal }}
      editing={
        mayEdit && {
          entry: (onlyInStock) => <Entry key={filial_id} place={{ kit_id, filial_id }} onlyInStock={onlyInStock} />,
          change: (row, name, figure) =>
            updating.run({ ...row, [name]: name === 'quantidade' ? figure.toNumber() : figure.toFixed(2) }),
          flip: (row, replicar) => flipping.run({ ...row, ativo: !row.ativo, replicar }),
          remove: removing.run,
          replicate: (replication) =>
            api(kitItems.replicate, { ...replication, listaProdutos: query.data?.lista ?? [] }),
        }
      }
    />
  );
}
