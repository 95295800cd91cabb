import { SimpleGrid, Text } from '@mantine/core';
import { fieldErrors } from '@webgestor/contract';
import { FieldRow, fieldsOf, FigureField, FormModal, LeaveGuard, useForm, useServices } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { type CashRegisterDetail, cashRegistersContract, typedAmounts } from './cash-registers.contract.ts';

function valuesOf({ valor_abertura, suprimento, sangria, formas, versao }: CashRegisterDetail) {
  const contados: Record<string, string> = Object.fromEntries(
    formas.map(({ forma, contado }) => [forma, contado ?? '']),
  );
  return { valor_abertura, suprimento, sangria, contados, versao };
}

export function CountForm({ register, onClose }: { register: CashRegisterDetail; onClose: () => void }): ReactNode {
  const { api } = useServices();
  const { filial_id, caixa_id, formas } = register;
  const isDaily = register.origem === 'diario';

  const toInput = ({ valor_abertura, suprimento, sangria, contados, ...rest }: ReturnType<typeof valuesOf>) => ({
    ...rest,
    filial_id,
    caixa_id,
    ...(isDaily && { valor_abertura: valor_abertura || '0', suprimento: suprimento || '0', sangria: sangria || '0' }),
    contados: Object.entries(contados).flatMap(([forma, valor]) => (valor ? { forma, valor } : [])),
  });
  const form = useForm(valuesOf(register), {
    validate: (values) => fieldErrors(typedAmounts, toInput(values)),
    warning: (errors) => Object.values(errors)[0],
    save: (values) => api(cashRegistersContract.count, toInput(values)),
    onClosed: onClose,
  });
  const counted = fieldsOf(form, 'contados');

  return (
    <FormModal
      title={`Conferir o caixa ${caixa_id}`}
      size={580}
      form={form}
      aside={<LeaveGuard unsaved={form.unsaved} />}
    >
      {isDaily && (
        <FieldRow>
          <FigureField kind="money" label="Valor de abertura" {...form.field('valor_abertura')} />
          <FigureField kind="money" label="Suprimento" {...form.field('suprimento')} />
          <FigureField kind="money" label="Sangria" {...form.field('sangria')} />
        </FieldRow>
      )}
      <Text size="sm" c="dimmed">
        Informe o que foi contado, com o troco de abertura. Uma forma em branco fica fora da conferência.
      </Text>
      <SimpleGrid cols={{ base: 2, xs: 3 }} spacing="sm">
        {formas.map(({ forma, tipo_pagamento }, index) => (
          <FigureField
            key={forma}
            kind="money"
            label={tipo_pagamento}
            data-autofocus={index === 0 || undefined}
            {...counted.field(forma)}
          />
        ))}
      </SimpleGrid>
    </FormModal>
  );
}
