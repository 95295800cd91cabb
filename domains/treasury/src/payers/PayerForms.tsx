import { Text } from '@mantine/core';
import { fieldErrors, type InputOf } from '@webgestor/contract';
import { decimal, formatMoney } from '@webgestor/core';
import { AccountField, useCurrentStore } from '@webgestor/stores/web';
import { DateField, FieldRow, FigureField, FormModal, useForm, useServices } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { type ListedMonth, payersContract } from './payers.contract.ts';

interface MonthFormProps {
  month: ListedMonth;
  onClosed: () => void;
}

export function ReceiptForm({ month: { repasse_id, aberto }, onClosed }: MonthFormProps): ReactNode {
  const { api } = useServices();
  const { today } = useCurrentStore();
  const form = useForm<InputOf<typeof payersContract.receive>>(
    { repasse_id, dia: today, valor: aberto, conta_financeira_id: null },
    {
      confirm: false,
      validate: (values) => fieldErrors(payersContract.receive.input, values),
      save: (values) => api(payersContract.receive, values),
      onClosed,
    },
  );
  const refused = decimal(aberto).minus(form.values.valor || '0');
  return (
    <FormModal title="Receber o repasse" size={480} form={form} submitLabel="Receber">
      <FieldRow>
        <FigureField kind="money" label="Valor recebido" required data-autofocus {...form.field('valor')} />
        <DateField label="Data do pagamento" required maxDate={today} {...form.field('dia')} />
      </FieldRow>
      <AccountField label="Entrou na conta" clearable {...form.field('conta_financeira_id')} />
      <Text size="sm" c="dimmed" role="status">
        Há {formatMoney(aberto)} em aberto{refused.gt(0) && `, e ${formatMoney(refused)} ficam como glosa`}.
      </Text>
    </FormModal>
  );
}

export function TermsForm({ month, onClosed }: MonthFormProps): ReactNode {
  const { api } = useServices();
  const { pagador_id, pagador, dias_pagamento, dias_contestacao } = month;
  const daysIn = (typed: string): number | null => (typed === '' ? null : Number(typed));
  const form = useForm(
    { pagamento: String(dias_pagamento ?? ''), contestacao: String(dias_contestacao ?? '') },
    {
      confirm: false,
      validate: () => ({}),
      save: ({ pagamento, contestacao }) =>
        api(payersContract.setTerms, {
          pagador_id,
          dias_pagamento: daysIn(pagamento),
          dias_contestacao: daysIn(contestacao),
        }),
      onClosed,
    },
  );
  return (
    <FormModal title={`Prazos de ${pagador}`} size={440} form={form}>
      <FigureField
        kind="whole"
        max={366}
        label="Dias para pagar, depois do fim do mês"
        placeholder="Até o fim do mês seguinte"
        data-autofocus
        {...form.field('pagamento')}
      />
      <FigureField
        kind="whole"
        max={1830}
        label="Dias para contestar, depois do pagamento"
        placeholder="Não sei"
        {...form.field('contestacao')}
      />
    </FormModal>
  );
}
