import { Alert, Badge, Text, TextInput } from '@mantine/core';
import { pluralise } from '@webgestor/contract';
import { type Column, column, DataGrid, FormModal, useApi, useForm, useServices, WRAPPED } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { fullName } from '../products/full-name.ts';
import { ProductField } from '../products/ProductField.tsx';
import type { ListedProduct } from '../products/products.contract.ts';
import { type Difference, mergeProducts, previewMerge } from './tidying.contract.ts';

const COLUMNS: Column<Difference>[] = [
  column.text('campo', 'Campo', { ...WRAPPED, role: 'name' }),
  column.text('duplicado', 'No duplicado', WRAPPED),
  column.text('produto', 'No que fica', WRAPPED),
  {
    field: 'conflito',
    headerName: 'O valor do duplicado',
    width: 170,
    cellDataType: false,
    cellRenderer: ({ value }: { value: boolean }) => (
      <Badge color={value ? 'red' : 'green'}>{value ? 'É descartado' : 'É aproveitado'}</Badge>
    ),
  },
];

export function MergeDialog({ duplicate, onClose }: { duplicate: ListedProduct; onClose: () => void }): ReactNode {
  const { api } = useServices();
  const duplicado_id = duplicate.produto_id;
  const [twinId, setTwinId] = useState<number | null>(null);
  const preview = useApi(previewMerge, twinId && twinId !== duplicado_id ? { duplicado_id, produto_id: twinId } : null);
  const differences = preview.isPlaceholderData ? undefined : preview.data?.lista;
  const conflicts = differences?.filter(({ conflito }) => conflito).length ?? 0;

  function objection(): string | undefined {
    if (!twinId) return 'Por favor selecione um produto!';
    if (twinId === duplicado_id) return 'Escolha dois produtos diferentes.';
    return differences ? undefined : 'Confira a comparação antes de unificar.';
  }
  const form = useForm<{ produto_id: number | null }>(
    { produto_id: null },
    {
      confirm: false,
      validate: () => (objection() ? { produto_id: objection() } : {}),
      save: ({ produto_id }) => api(mergeProducts, { duplicado_id, produto_id: produto_id! }),
      onClosed: onClose,
    },
  );
  return (
    <FormModal title="Unificar produto duplicado" size={820} form={form} submitLabel="Unificar">
      <TextInput
        label="Duplicado, que deixa de existir"
        value={`${fullName(duplicate)} · ${duplicado_id}`}
        readOnly
        variant="filled"
      />
      <ProductField
        label="Produto que fica"
        required
        data-autofocus
        {...form.field('produto_id')}
        onPick={({ produto_id }) => setTwinId(produto_id)}
      />
      {differences?.length === 0 ? (
        <Text size="sm" c="dimmed">
          Os dois cadastros não têm diferenças.
        </Text>
      ) : (
        preview.request && (
          <DataGrid
            label="Diferenças entre os dois"
            columns={COLUMNS}
            rows={differences}
            rowId={({ campo }) => campo}
            source={preview}
            height={260}
          />
        )
      )}
      <Alert color="yellow" role="status">
        {conflicts > 0 && <b>{pluralise(conflicts, 'conflito')}: vale o que está no produto que fica. </b>}
        Códigos, estoque, compras, vendas e históricos passam para o produto que fica, e os custos são recalculados.
        Isto não pode ser desfeito.
      </Alert>
    </FormModal>
  );
}
