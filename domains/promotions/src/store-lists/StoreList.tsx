import { Button, Group } from '@mantine/core';
import { IconCopy, IconTrash } from '@tabler/icons-react';
import type { Question } from '@webgestor/contract';
import type { Decimal } from '@webgestor/core';
import { StoreField, useCurrentStore } from '@webgestor/stores/web';
import {
  type Column,
  DataGrid,
  type DataGridProps,
  figureEditing,
  FlagField,
  RowCount,
  switchColumn,
  useRowAction,
  useServices,
} from '@webgestor/ui';
import { type ReactNode, useMemo, useState } from 'react';
import { ReplicateDialog, type Replication } from './ReplicateDialog.tsx';
import { EMPTY_LIST, type OfferedProduct } from './store-lists.contract.ts';

export const NO_PRODUCT = { title: 'Produto não selecionado!', message: 'Por favor, selecione um produto' };

type Item = Pick<OfferedProduct, 'produto_id' | 'produto'> & { ativo: boolean };

const active = switchColumn<Item>('ativo', 'Ativo', ({ produto }) => `${produto} ativo`, 70);

export interface StoreListProps<Row> extends Pick<DataGridProps<Row>, 'columns' | 'rows' | 'source'> {
  storeId: number;
  onStore: (storeId: number) => void;
  /** Without it, the list may only be read. */
  editing:
    | false
    | {
        /** The fields of a new row. */
        entry: (onlyInStock: boolean) => ReactNode;
        change: (row: Row, field: string, figure: Decimal) => void;
        flip: (row: Row, everywhere: boolean) => void;
        remove: (row: Row, question: Question) => void;
        replicate: (replication: Replication) => Promise<{ msg: string }>;
      };
  totals?: Partial<Row>;
}

/** The products of a kit or a campaign in one store. Each change is stored at once. */
export function StoreList<Row extends Item>({
  storeId,
  onStore,
  editing,
  columns,
  totals,
  ...grid
}: StoreListProps<Row>): ReactNode {
  const { dialogs } = useServices();
  const hasOthers = useCurrentStore().stores.length > 1;
  const [onlyInStock, setOnlyInStock] = useState(true);
  const [isReplicating, setReplicating] = useState(false);
  const mayEdit = editing !== false;
  const removal = useRowAction<Row>({
    label: 'Remover',
    Icon: IconTrash,
    color: 'red',
    run: (row) =>
      editing &&
      editing.remove(row, {
        title: 'Remover da lista desta loja?',
        message: row.produto,
        yes: 'Remover',
        dangerous: true,
      }),
  });
  const shown = useMemo(() => {
    const all = [...columns, active.column as Column<Row>];
    return mayEdit ? [...all, removal] : all.map((each) => ({ ...each, editable: false, cellClassRules: {} }));
  }, [columns, mayEdit, removal]);

  async function flip(row: Item): Promise<void> {
    const question = {
      title: `${row.ativo ? 'Desativar' : 'Ativar'} ${row.produto}`,
      message: 'Deseja replicar a alteração nas outras lojas?',
      yes: 'Sim',
      no: 'Não',
    };
    const everywhere = hasOthers && (await dialogs.choose(question));
    if (everywhere !== null && editing) editing.flip(row as Row, everywhere);
  }

  function edit(row: Row, name: string, figure: Decimal | null): void {
    if (figure && (figure.gt(0) || (name === 'desconto' && figure.isZero())) && editing)
      editing.change(row, name, figure);
    else void dialogs.tell('Atenção', 'Informe um número maior que zero.');
  }

  return (
    <>
      <Group gap="sm">
        <StoreField aria-label="Loja da lista" w={260} value={storeId} onChange={onStore} />
        {editing && <FlagField label="Apenas produtos com saldo" value={onlyInStock} onChange={setOnlyInStock} />}
        {editing && hasOthers && (
          <Button
            variant="default"
            ml="auto"
            leftSection={<IconCopy size={16} />}
            onClick={() => (grid.rows?.length ? setReplicating(true) : void dialogs.tell('Atenção', EMPTY_LIST))}
          >
            Replicar lista entre lojas
          </Button>
        )}
      </Group>
      {editing && editing.entry(onlyInStock)}
      <active.OnFlip value={editing ? (row) => void flip(row) : null}>
        <DataGrid
          {...grid}
          label="Lista de Produtos"
          columns={shown}
          rowId={({ produto_id }) => produto_id}
          height={280}
          emptyHint="Insira produtos nesta loja, ou replique a lista de outra."
          footer={<RowCount total={grid.rows?.length ?? 0} />}
          options={{ ...figureEditing(edit), pinnedBottomRowData: totals && [totals] }}
        />
      </active.OnFlip>
      {isReplicating && editing && (
        <ReplicateDialog sourceId={storeId} replicate={editing.replicate} onClose={() => setReplicating(false)} />
      )}
    </>
  );
}
