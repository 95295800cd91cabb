import { type OutputOf, permissionFor } from '@webgestor/contract';
import { type Column, column, useApi, useCommand, useRights, useServices } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { ProductField } from '../products/ProductField.tsx';
import { productsScreen } from '../products/products.contract.ts';
import { LinkedRows } from './LinkedRows.tsx';
import { relatedContract } from './product-links.contract.ts';

type Related = OutputOf<typeof relatedContract.list>['lista'][number];

const COLUMNS: Column<Related>[] = [
  column.code('produto_id_relacionado', 'Código'),
  column.text('produto', 'Produto', { flex: 2 }),
  column.text('apresentacao', 'Apresentação'),
  column.text('cod_barras', 'Código de barras', { width: 150, cellClass: 'tabular' }),
  column.quantity('prod_saldo', 'Saldo na rede', { width: 120 }),
];

export function RelatedTab({ productId: produto_id }: { productId: number }): ReactNode {
  const { dialogs } = useServices();
  const query = useApi(relatedContract.list, { id: produto_id });
  const [chosen, choose] = useState<number | null>(null);
  const adding = useCommand(relatedContract.add, { onDone: () => choose(null) });
  const removing = useCommand(relatedContract.remove);
  return (
    <LinkedRows
      label="Produtos relacionados"
      columns={COLUMNS}
      rows={query.data?.lista}
      rowId={({ produto_id_relacionado }) => produto_id_relacionado}
      source={query}
      emptyHint="Relacione os produtos que podem substituir este, como o genérico e o similar."
      editing={
        useRights().can(permissionFor(productsScreen, 'gravar')) && {
          fields: <ProductField label="Produto relacionado" flex={1} value={chosen} onChange={choose} />,
          busy: adding.busy,
          onAdd: () =>
            chosen
              ? adding.run({ produto_id, produto_relacionado: chosen })
              : void dialogs.tell('Atenção', 'Por favor selecione um produto!'),
          onClear: chosen !== null && (() => choose(null)),
          onRemove: ({ produto_id_relacionado }) => removing.run({ produto_id, produto_id_relacionado }),
        }
      }
    />
  );
}
