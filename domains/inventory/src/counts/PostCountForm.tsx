import { Group, Text } from '@mantine/core';
import { type OutputOf, pluralise } from '@webgestor/contract';
import { decimal, formatMoney, formatQuantity } from '@webgestor/core';
import { Fact, FlagField, FormModal, useForm, useServices } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { countsContract } from './counts.contract.ts';

export type CountReview = OutputOf<typeof countsContract.review>;

export function inUnitsAndMoney({ unidades, valor }: CountReview['sobras']): string {
  const units = `${formatQuantity(decimal(unidades).abs())} un.`;
  return valor ? `${units} · ${formatMoney(decimal(valor).abs())}` : units;
}

export function PostCountForm({ review, onClose }: { review: CountReview; onClose: () => void }): ReactNode {
  const { api } = useServices();
  const { contagem, produtos, sobras, faltas, nao_contados } = review;
  const form = useForm(
    { contagem_id: contagem.contagem_id, zerar_nao_contados: false },
    { confirm: false, validate: () => ({}), save: (values) => api(countsContract.post, values), onClosed: onClose },
  );
  return (
    <FormModal title={`Lançar a contagem de ${contagem.fantasia}`} size={540} form={form} submitLabel="Lançar">
      <Group gap="xl">
        <Fact label="Contados">{pluralise(produtos.contados, 'produto')}</Fact>
        <Fact label="Sobras">{inUnitsAndMoney(sobras)}</Fact>
        <Fact label="Faltas">{inUnitsAndMoney(faltas)}</Fact>
      </Group>
      <Text size="sm">
        O saldo de cada produto é acertado no momento em que foi contado. O que foi vendido depois continua valendo.
      </Text>
      {produtos.pendentes > 0 && (
        <FlagField
          label={`Zerar o que não foi contado (${inUnitsAndMoney(nao_contados)})`}
          description="Um produto que entrou ou saiu desde a abertura da contagem fica como está."
          {...form.field('zerar_nao_contados')}
        />
      )}
    </FormModal>
  );
}
