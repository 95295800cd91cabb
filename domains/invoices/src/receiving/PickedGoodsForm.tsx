import { FigureField, FormModal, SelectField, useForm } from '@webgestor/ui';
import type { ReactNode } from 'react';
import type { Receiving } from './receiving.contract.ts';

interface PickedGoodsProps {
  lines: Receiving['linhas'];
  /** The quantity is as a person types it. */
  onPick: (line: number, quantity: string) => void;
  onClose: () => void;
}

export function PickedGoodsForm({ lines, onPick, onClose }: PickedGoodsProps): ReactNode {
  const form = useForm<{ linha?: number; quantidade?: string }>(
    {},
    {
      confirm: false,
      validate: ({ linha, quantidade }) => ({
        ...(!linha && { linha: 'Escolha o produto' }),
        ...(!/[1-9]/.test(quantidade ?? '') && { quantidade: 'Informe quantas unidades chegaram' }),
      }),
      save: ({ linha, quantidade }) => void onPick(linha!, quantidade!.replace('.', ',')),
      onClosed: onClose,
    },
  );
  return (
    <FormModal title="Produto sem código de barras" size={460} form={form} submitLabel="Incluir">
      <SelectField
        label="Produto"
        required
        data-autofocus
        options={lines.map(({ linha, produto }) => ({ value: linha, label: produto }))}
        {...form.field('linha')}
      />
      <FigureField kind="quantity" label="Unidades" required {...form.field('quantidade')} />
    </FormModal>
  );
}
