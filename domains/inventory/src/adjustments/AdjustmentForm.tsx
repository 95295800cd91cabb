import { Text } from '@mantine/core';
import { ProductField, SupplierField } from '@webgestor/catalog/web';
import { fieldErrors } from '@webgestor/contract';
import { sellingUnits } from '@webgestor/core';
import { StoreField } from '@webgestor/stores/web';
import {
  FieldRow,
  FigureField,
  FormModal,
  LeaveGuard,
  optionsOf,
  SelectField,
  TextField,
  useForm,
  useServices,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { adjustmentsContract, EXIT_REASONS, type NewAdjustment, newAdjustment } from './adjustments.contract.ts';

export type AdjustmentDraft = Pick<NewAdjustment, 'filial_id'> & Partial<NewAdjustment>;

export function AdjustmentForm({ draft, onClose }: { draft: AdjustmentDraft; onClose: () => void }): ReactNode {
  const { api } = useServices();
  const form = useForm<AdjustmentDraft>(
    { produto_id: undefined, motivo: undefined, quantidade: '', ...draft },
    {
      validate: (values) => fieldErrors(newAdjustment, values),
      save: (values) => api(adjustmentsContract.post, newAdjustment.parse(values)),
      onClosed: onClose,
    },
  );
  const { field, values } = form;
  const isReturn = values.motivo === 'devolucao';
  const isChosen = draft.produto_id !== undefined;

  return (
    <FormModal
      title={isReturn ? 'Devolver ao fornecedor' : 'Dar baixa'}
      size={620}
      form={form}
      aside={<LeaveGuard unsaved={form.unsaved} />}
    >
      <ProductField
        label="Produto"
        required
        readOnly={isChosen}
        data-autofocus={!isChosen || undefined}
        {...field('produto_id')}
        onPick={({ fator }) => fator !== '1' && form.change({ quantidade: sellingUnits('1', fator).toString() })}
      />
      <FieldRow>
        <StoreField label="Loja" required readOnly={isChosen} {...field('filial_id')} />
        <TextField
          label="Lote"
          placeholder="O que vence primeiro"
          w={180}
          maxLength={40}
          readOnly={isChosen}
          {...field('num_lote')}
        />
        <FigureField
          kind="quantity"
          label="Quantidade"
          required
          w={120}
          data-autofocus={isChosen || undefined}
          {...field('quantidade')}
        />
      </FieldRow>
      <FieldRow>
        <SelectField label="Motivo" required w={230} options={optionsOf(EXIT_REASONS)} {...field('motivo')} />
        <TextField label="Observação" maxLength={200} {...field('observacao')} />
      </FieldRow>
      {isReturn && <SupplierField label="Fornecedor" placeholder="O da última compra" {...field('fornecedor_id')} />}
      <Text size="xs" c="dimmed">
        {isReturn
          ? 'Sai do estoque agora, e vira um crédito com o fornecedor. A NF-e de devolução, com a mesma quantidade, não o baixa de novo.'
          : 'Sai do estoque agora, pelo custo médio, e conta como perda no resultado. A NF-e de baixa, com a mesma quantidade, não o baixa de novo.'}
      </Text>
    </FormModal>
  );
}
