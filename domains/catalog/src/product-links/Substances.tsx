import { type OutputOf, permissionFor, type Question } from '@webgestor/contract';
import { type Column, column, RegisterField, useApi, useCommand, useRights, useServices } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { productsScreen } from '../products/products.contract.ts';
import { substances } from '../tables/tables.contract.ts';
import { LinkedRows } from './LinkedRows.tsx';
import { productSubstancesContract } from './product-links.contract.ts';

type Substance = OutputOf<typeof productSubstancesContract.list>['lista'][number];

const COLUMNS: Column<Substance>[] = [
  column.code('substancia_id', 'Código'),
  column.text('substancia', 'Substância'),
  column.text('lista', 'Lista', { width: 90 }),
];
const REMOVE: Question = { title: 'Confirma exclusão da substância?', yes: 'Excluir', dangerous: true };

export function Substances({ productId: produto_id }: { productId: number }): ReactNode {
  const { dialogs } = useServices();
  const query = useApi(productSubstancesContract.list, { id: produto_id });
  const [chosen, choose] = useState<number | null>(null);
  const adding = useCommand(productSubstancesContract.add, { onDone: () => choose(null) });
  const removing = useCommand(productSubstancesContract.remove);
  return (
    <LinkedRows
      label="Substâncias"
      columns={COLUMNS}
      rows={query.data?.lista}
      rowId={({ substancia_id }) => substancia_id}
      source={query}
      emptyHint="Este produto não tem substâncias."
      editing={
        useRights().can(permissionFor(productsScreen, 'gravar')) && {
          fields: (
            <RegisterField
              clearable
              register={substances}
              label="Substância"
              flex={1}
              value={chosen}
              onChange={choose}
            />
          ),
          busy: adding.busy,
          onAdd: () =>
            chosen
              ? adding.run({ produto_id, substancia_id: chosen })
              : void dialogs.tell('Atenção', 'Por favor selecione uma substância!'),
          onClear: chosen !== null && (() => choose(null)),
          onRemove: ({ substancia_id }) => removing.run({ produto_id, substancia_id }, REMOVE),
        }
      }
    />
  );
}
