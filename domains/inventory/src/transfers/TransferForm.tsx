import { IconTrash } from '@tabler/icons-react';
import { fullName } from '@webgestor/catalog/contract';
import { type FoundProduct, ProductField } from '@webgestor/catalog/web';
import { fieldErrors } from '@webgestor/contract';
import { decimal, roundQuantity, sellingUnits } from '@webgestor/core';
import { StoreField } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  editable,
  FieldRow,
  figureEditing,
  FormModal,
  LeaveGuard,
  SelectField,
  TextField,
  useApi,
  useForm,
  useRowAction,
  useServices,
} from '@webgestor/ui';
import { type ReactNode, useMemo } from 'react';
import { newTransfer, transfersContract } from './transfers.contract.ts';

export interface DraftLine {
  produto_id: number;
  produto: string;
  quantidade: string;
  num_lote?: string;
}

export interface TransferDraft {
  filial_id: number;
  destino_id?: number;
  item: DraftLine[];
}

const lineId = ({ produto_id, num_lote }: DraftLine): string => `${produto_id}/${num_lote ?? ''}`;

function Lines({ value: lines, onChange }: { value: DraftLine[]; onChange: (lines: DraftLine[]) => void }): ReactNode {
  const { dialogs } = useServices();
  const remove = useRowAction<DraftLine>({
    label: 'Tirar da transferência',
    Icon: IconTrash,
    run: (line) => onChange(lines.filter((other) => other !== line)),
  });
  const columns = useMemo(
    (): Column<DraftLine>[] => [
      column.text('produto', 'Produto'),
      column.text('num_lote', 'Lote', {
        width: 170,
        valueFormatter: ({ value }) => String(value ?? 'O que vence primeiro'),
      }),
      editable(column.quantity<DraftLine>('quantidade', 'Quantidade', { width: 110, singleClickEdit: true })),
      remove,
    ],
    [remove],
  );
  return (
    <DataGrid
      label="Produtos a transferir"
      columns={columns}
      rows={lines}
      rowId={lineId}
      height={lines.length > 6 ? 270 : undefined}
      emptyHint="Escolha acima os produtos que vão."
      options={figureEditing<DraftLine>((line, _field, units) => {
        if (units?.gt(0))
          onChange(
            lines.map((other) => (other === line ? { ...line, quantidade: roundQuantity(units).toFixed() } : other)),
          );
        else void dialogs.tell('Atenção', 'Informe uma quantidade maior que zero, ou tire o produto da transferência.');
      })}
    />
  );
}

export function TransferForm({ draft, onClose }: { draft: TransferDraft; onClose: () => void }): ReactNode {
  const { api } = useServices();
  const stores = useApi(transfersContract.destinations, {}).data?.lista;
  const form = useForm(
    { destino_id: undefined, observacao: '', ...draft },
    {
      confirm: false,
      validate: (values) => fieldErrors(newTransfer, values),
      warning: (errors) => Object.entries(errors).find(([name]) => name.startsWith('item'))?.[1],
      save: (values) => api(transfersContract.send, { ...values, destino_id: values.destino_id! }),
      onClosed: onClose,
    },
  );
  const { field, values, change } = form;
  const destinations = stores?.filter(({ filial_id }) => filial_id !== values.filial_id);

  /** Picking a product again adds one more of it, and a box's barcode adds all that it holds. */
  function add(product: FoundProduct): void {
    const picked = { produto_id: product.produto_id, produto: fullName(product), quantidade: '0' };
    const line = values.item.find((each) => lineId(each) === lineId(picked)) ?? picked;
    change({
      item: [
        { ...line, quantidade: decimal(line.quantidade).plus(sellingUnits('1', product.fator)).toString() },
        ...values.item.filter((each) => each !== line),
      ],
    });
  }

  return (
    <FormModal
      title="Nova transferência"
      size={780}
      form={form}
      submitLabel="Enviar"
      aside={<LeaveGuard unsaved={form.unsaved} />}
    >
      <FieldRow>
        <StoreField label="Origem" required {...field('filial_id')} />
        <SelectField
          label="Destino"
          required
          data-autofocus={!draft.destino_id || undefined}
          options={destinations?.map(({ filial_id, fantasia }) => ({ value: filial_id, label: fantasia }))}
          {...field('destino_id')}
        />
        <TextField label="Observação" maxLength={200} {...field('observacao')} />
      </FieldRow>
      <ProductField label="Incluir produto" value={null} onChange={() => undefined} onPick={add} />
      <Lines {...field('item')} />
    </FormModal>
  );
}
