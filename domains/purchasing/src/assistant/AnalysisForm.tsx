import { Text } from '@mantine/core';
import { field } from '@webgestor/contract';
import { addDays, toLocalTime } from '@webgestor/core';
import { useCurrentStore } from '@webgestor/stores/web';
import { DateField, FieldRow, FormModal, useForm, useServices, WholeField } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { type AnalysisTerms, assistantContract, USUAL_TERMS } from './assistant.contract.ts';
import { failingAs, type ToolProps } from './tool-props.ts';

export function AnalysisForm({
  last,
  choice: {
    filial_id,
    form: { sessao_id },
  },
  onClosed,
}: ToolProps & { last: AnalysisTerms | null }): ReactNode {
  const { api } = useServices();
  const store = useCurrentStore().stores.find((each) => each.filial_id === filial_id);
  const today = toLocalTime(new Date(), store?.fuso ?? 'America/Sao_Paulo').date;
  const form = useForm(
    last ?? {
      dataI: addDays(today, -USUAL_TERMS.daysAnalysed),
      dataF: addDays(today, -1),
      dias: USUAL_TERMS.daysToSupply,
    },
    {
      confirm: false,
      validate: (values) =>
        Object.fromEntries(Object.entries(values).flatMap(([name, value]) => (value ? [] : [[name, field.REQUIRED]]))),
      warning: (errors) => (Object.keys(errors).length > 0 ? 'Por Favor Preencha Todos os Campos' : undefined),
      save: (terms) =>
        api(assistantContract.analyse, { filtros: { ...terms, filial_id, sessao_id } }).catch(
          failingAs('Erro ao Analisar o Pedido!'),
        ),
      onClosed,
    },
  );
  return (
    <FormModal title="Análise de Produtos" submitLabel="Analisar" size={560} form={form}>
      <FieldRow>
        <DateField label="Data inicial" required maxDate={today} {...form.field('dataI')} />
        <DateField label="Data final" required maxDate={today} {...form.field('dataF')} />
        <WholeField label="Dias a suprir" required data-autofocus max={365} {...form.field('dias')} />
      </FieldRow>
      <Text size="sm" c="dimmed">
        Sugere o pedido de {store?.fantasia} pelas vendas desse período. As quantidades que você digitou ficam como
        estão.
      </Text>
    </FormModal>
  );
}
