import { Group, Text } from '@mantine/core';
import { fieldErrors, type OutputOf } from '@webgestor/contract';
import { decimal, formatMoney } from '@webgestor/core';
import { DateField, Fact, FieldRow, FigureField, FormModal, useForm, useServices, WithRecord } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { type ExpiringBatch, expiryContract, markDown } from './expiry.contract.ts';

interface MarkDownProps {
  batch: ExpiringBatch;
  onClose: () => void;
}

function PriceForm({
  batch,
  prices,
  onClose,
}: MarkDownProps & { prices: OutputOf<typeof expiryContract.prices> }): ReactNode {
  const { api } = useServices();
  const { filial_id, produto_id, custo_medio, validade } = batch;
  const form = useForm(
    { filial_id, produto_id, prod_prpromocao: '', termino_promocao: validade },
    {
      validate: (values) => fieldErrors(markDown, values),
      save: (values) => api(expiryContract.markDown, values),
      onClosed: onClose,
    },
  );
  return (
    <FormModal title="Remarcar" size={560} form={form}>
      <Fact label={batch.fantasia}>{batch.produto}</Fact>
      <Group gap="xl">
        <Fact label="Preço de venda">{formatMoney(prices.prod_prvenda)}</Fact>
        <Fact label="Promoção atual">
          {decimal(prices.prod_prpromocao).gt(0) && formatMoney(prices.prod_prpromocao)}
        </Fact>
        {custo_medio && <Fact label="Custo médio">{formatMoney(custo_medio)}</Fact>}
      </Group>
      <FieldRow>
        <FigureField
          kind="money"
          label="Preço de promoção"
          required
          data-autofocus
          {...form.field('prod_prpromocao')}
        />
        <DateField label="Até" required {...form.field('termino_promocao')} />
      </FieldRow>
      <Text size="xs" c="dimmed">
        A promoção começa hoje e vale para todos os lotes do produto.
      </Text>
    </FormModal>
  );
}

export function MarkDownForm({ batch, onClose }: MarkDownProps): ReactNode {
  return (
    <WithRecord
      endpoint={expiryContract.prices}
      input={{ filial_id: batch.filial_id, produto_id: batch.produto_id }}
      onClose={onClose}
    >
      {(prices) => <PriceForm batch={batch} prices={prices!} onClose={onClose} />}
    </WithRecord>
  );
}
