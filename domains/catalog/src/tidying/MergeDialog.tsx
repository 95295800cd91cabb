import { Alert, TextInput } from '@mantine/core';
import { FormModal, useForm, useServices } from '@webgestor/platform/web';
import type { ReactNode } from 'react';
import { fullName } from '../products/full-name.ts';
import { ProductField } from '../products/ProductField.tsx';
import type { ListedProduct } from '../products/products.contract.ts';
import { mergeProducts } from './tidying.contract.ts';

export function MergeDialog({ duplicate, onClose }: { duplicate: ListedProduct; onClose: () => void }): ReactNode {
  const { api } = useServices();
  const form = useForm<{ produto_id: number | null }>(
    { produto_id: null },
    {
      confirm: false,
      validate: ({ produto_id }) => (produto_id ? {} : { produto_id: 'Por favor selecione um produto!' }),
      save: ({ produto_id }) => api(mergeProducts, { duplicado_id: duplicate.produto_id, produto_id: produto_id! }),
      onClosed: onClose,
    },
  );
  return (
    <FormModal title="Unificar produto duplicado" size="lg" form={form} submitLabel="Unificar">
      <TextInput
        label="Duplicado, que deixa de existir"
        value={`${fullName(duplicate)} · ${duplicate.produto_id}`}
        readOnly
        variant="filled"
      />
      <ProductField label="Produto que fica" required data-autofocus {...form.field('produto_id')} />
      <Alert color="yellow">
        Códigos de barras, estoque, compras e vendas passam para o produto que fica, e os custos são recalculados. Os
        preços e as promoções do duplicado são descartados. Isto não pode ser desfeito.
      </Alert>
    </FormModal>
  );
}
