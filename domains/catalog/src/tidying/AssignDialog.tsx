import { counted, type InputOf } from '@webgestor/platform/contract';
import { FlagField, FormModal, useForm, useServices } from '@webgestor/platform/web';
import { type ReactNode, useRef } from 'react';
import { CategoryField } from '../categories/CategoryField.tsx';
import { SupplierField } from '../suppliers/SupplierField.tsx';
import { assignProducts } from './tidying.contract.ts';

type Assignment = InputOf<typeof assignProducts>;

interface AssignDialogProps {
  /** Some products, or all that a filter matches. */
  target: Pick<Assignment, 'produtos' | 'form'>;
  count: number;
  onClose: (done: boolean) => void;
}

export function AssignDialog({ target, count, onClose }: AssignDialogProps): ReactNode {
  const { api } = useServices();
  const done = useRef(false);
  const form = useForm<Assignment>(
    { categoria_id: null, fornecedor_id: null, revisado: false },
    {
      confirm: false,
      validate: ({ categoria_id, fornecedor_id, revisado }) =>
        categoria_id || fornecedor_id || revisado ? {} : { categoria_id: 'Escolha uma categoria ou um fornecedor.' },
      async save(values) {
        const answer = await api(assignProducts, { ...values, ...target });
        done.current = true;
        return answer;
      },
      onClosed: () => onClose(done.current),
    },
  );
  return (
    <FormModal title="Alterar em lote" form={form} submitLabel={`Alterar ${counted(count, 'produto')}`}>
      <CategoryField
        clearable
        data-autofocus
        label="Categoria"
        placeholder="Manter a de cada produto"
        {...form.field('categoria_id')}
      />
      <SupplierField
        clearable
        label="Fornecedor"
        placeholder="Manter o de cada produto"
        {...form.field('fornecedor_id')}
      />
      <FlagField label="Marcar como revisados" {...form.field('revisado')} />
    </FormModal>
  );
}
