import { SimpleGrid, Text } from '@mantine/core';
import { formatDecimal, formatMonth } from '@webgestor/core';
import { FigureField, FormModal, useForm, useServices } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { type MonthRevenue, simplesContract } from './simples.contract.ts';

interface RevenuesFormProps {
  raiz: string;
  months: readonly MonthRevenue[];
  onClosed: () => void;
}

export function RevenuesForm({ raiz, months, onClosed }: RevenuesFormProps): ReactNode {
  const { api } = useServices();
  const stored: Record<string, string> = Object.fromEntries(months.map(({ mes, informada }) => [mes, informada ?? '']));
  const form = useForm(stored, {
    confirm: false,
    validate: () => ({}),
    save(values: Record<string, string> & { avisos_aceitos?: string[] }) {
      const meses = months.flatMap(({ mes }) =>
        values[mes] === stored[mes] ? [] : { mes, receita: values[mes] || null },
      );
      return api(simplesContract.setRevenues, { raiz, meses, avisos_aceitos: values.avisos_aceitos });
    },
    onClosed,
  });
  const firstLacking = months.find(({ informada, vendida }) => (informada ?? vendida) === null);
  return (
    <FormModal title="Receita de meses anteriores" size={720} form={form}>
      <Text size="sm" c="dimmed">
        A receita bruta de todas as lojas da empresa, como no extrato do Simples (PGDAS-D). Ela só define a alíquota. Um
        mês em branco usa as vendas que estão aqui.
      </Text>
      <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="xs">
        {months.map(({ mes, vendida }) => (
          <FigureField
            key={mes}
            kind="money"
            label={formatMonth(mes)}
            placeholder={vendida === null ? 'Falta' : formatDecimal(vendida)}
            data-autofocus={mes === firstLacking?.mes || undefined}
            {...form.field(mes)}
          />
        ))}
      </SimpleGrid>
    </FormModal>
  );
}
