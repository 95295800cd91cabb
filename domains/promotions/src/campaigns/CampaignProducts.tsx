import { isAboveZero } from '@webgestor/catalog/contract';
import { priceColumn } from '@webgestor/catalog/web';
import { formatMoney, formatQuantity } from '@webgestor/core';
import {
  type Column,
  column,
  editable,
  EntryRow,
  FigureField,
  ShownFigure,
  useApi,
  useCommand,
  useServices,
} from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { OfferField } from '../store-lists/OfferField.tsx';
import { type OfferedProduct, ZERO_VALUE } from '../store-lists/store-lists.contract.ts';
import { NO_PRODUCT, StoreList } from '../store-lists/StoreList.tsx';
import { useListStore } from '../store-lists/use-list-store.ts';
import { type CampaignItem, campaignItems, campaigns } from './campaigns.contract.ts';

const COLUMNS: Column<CampaignItem>[] = [
  column.code('produto_id', 'Código', { width: 76 }),
  column.text('produto', 'Produto'),
  column.quantity('saldo', 'Saldo'),
  priceColumn('prvenda', 'Pr. Venda'),
  priceColumn('prpromocao', 'Pr. Promoção', { width: 112 }),
  editable(column.money('valor', 'Valor')),
];

function Entry({
  place,
  onlyInStock,
}: {
  place: { campanha_id: number; filial_id: number };
  onlyInStock: boolean;
}): ReactNode {
  const { dialogs } = useServices();
  const [{ product = null, valor = '' }, setEntry] = useState<{ product?: OfferedProduct | null; valor?: string }>({});
  const inserting = useCommand(campaignItems.insert, { onDone: () => setEntry({}) });

  function insert(): void {
    if (!product) void dialogs.tell(NO_PRODUCT.title, NO_PRODUCT.message);
    else if (!isAboveZero(valor)) void dialogs.tell('Atenção', ZERO_VALUE);
    else
      inserting.run(
        { ...place, produto_id: product.produto_id, valor },
        { title: 'Inserir o produto?', message: `${product.produto}, por ${formatMoney(valor)}.`, yes: 'Inserir' },
      );
  }

  return (
    <EntryRow
      label="Inserir produto"
      busy={inserting.busy}
      onAdd={insert}
      onClear={(product !== null || valor !== '') && (() => setEntry({}))}
    >
      <OfferField
        search={campaignItems.search}
        storeId={place.filial_id}
        onlyInStock={onlyInStock}
        value={product}
        onChange={(chosen) =>
          setEntry({
            product: chosen,
            valor: isAboveZero(chosen.prod_prpromocao) ? chosen.prod_prpromocao : chosen.prod_prvenda,
          })
        }
      />
      <ShownFigure label="Saldo atual" w={90} value={product && formatQuantity(product.prod_saldo)} />
      <ShownFigure label="Pr. venda" w={110} value={product && formatMoney(product.prod_prvenda)} />
      <ShownFigure label="Pr. promoção" w={110} value={product && formatMoney(product.prod_prpromocao)} />
      <FigureField
        kind="money"
        label="Valor"
        w={116}
        value={valor}
        onChange={(typed) => setEntry({ product, valor: typed })}
      />
    </EntryRow>
  );
}

export function CampaignProducts({ campaignId: campanha_id }: { campaignId: number }): ReactNode {
  const { api } = useServices();
  const { filial_id, setStore, mayEdit } = useListStore(campaigns.screen);
  const query = useApi(campaignItems.list, filial_id ? { campanha_id, filial_id } : null);
  const updating = useCommand(campaignItems.update);
  const flipping = useCommand(campaignItems.flip);
  const removing = useCommand(campaignItems.remove);
  if (!filial_id) return null;

  return (
    <StoreList<CampaignItem>
      storeId={filial_id}
      onStore={setStore}
      columns={COLUMNS}
      rows={query.data?.lista}
      source={query}
      editing={
        mayEdit && {
          entry: (onlyInStock) => (
            <Entry key={filial_id} place={{ campanha_id, filial_id }} onlyInStock={onlyInStock} />
          ),
          change: (row, _name, figure) => updating.run({ ...row, valor: figure.toFixed(2) }),
          flip: (row, replicar) => flipping.run({ ...row, ativo: !row.ativo, replicar }),
          remove: removing.run,
          replicate: (replication) =>
            api(campaignItems.replicate, { ...replication, listaProdutos: query.data?.lista ?? [] }),
        }
      }
    />
  );
}
