import { Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { pluralise } from '@webgestor/contract';
import { decimal, formatMoney } from '@webgestor/core';
import { type Column, column, DataGrid, FigureField, FormModal, useApi, useForm, useServices } from '@webgestor/ui';
import type { ReactNode } from 'react';
import type { ToolProps } from '../assistant/tool-props.ts';
import { budgetContract, type BudgetPlan, type Outlook } from './budget.contract.ts';

type Row = Outlook & { name: string; isChosen?: boolean };

const COLUMNS: Column<Row>[] = [
  column.text('name', 'Pedido', { minWidth: 160 }),
  column.percent('atendido', 'Procura atendida', { role: 'main', width: 136 }),
  column.money('valor', 'Custo', { role: 'main', width: 110 }),
  column.quantity('itens', 'Itens', { width: 70 }),
  column.money('lucro', 'Lucro a mais', { width: 116 }),
];

function rowsOf({ estoque, sugerido, lista: [chosen, ...larger] }: BudgetPlan): Row[] {
  return [
    { ...estoque, name: 'Sem comprar nada' },
    { ...sugerido, name: 'Sugestão da análise' },
    { ...chosen!, name: `Com ${formatMoney(chosen!.orcamento)}`, isChosen: true },
    ...larger.map((step) => ({
      ...step,
      name: `Mais ${formatMoney(decimal(step.orcamento).minus(chosen!.orcamento))}`,
    })),
  ];
}

function notesOf({ lista, digitado, sem_custo }: BudgetPlan): string {
  const typed = Number(digitado) > 0;
  return [
    typed && `As quantidades digitadas ficam, e já levam ${formatMoney(digitado)}.`,
    sem_custo > 0 && `${pluralise(sem_custo, 'item sem custo fica', 'itens sem custo ficam')} fora da conta.`,
    lista.length === 1 && 'Até 50% a mais não mudaria o pedido.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function BudgetForm({ choice, onClosed }: ToolProps): ReactNode {
  const { api } = useServices();
  const draft = { filial_id: choice.filial_id, ...choice.form };
  const form = useForm(
    { valor: '' },
    {
      confirm: false,
      validate: ({ valor }) => (Number(valor) > 0 ? {} : { valor: 'Informe um valor maior que zero' }),
      save: ({ valor }) => api(budgetContract.apply, { ...draft, valor }),
      onClosed,
    },
  );
  const [typed] = useDebouncedValue(form.values.valor, 300);
  const query = useApi(budgetContract.plan, { ...draft, valor: Number(typed) > 0 ? typed : undefined });
  return (
    <FormModal title="Ajustar ao orçamento" submitLabel="Aplicar" size={720} form={form}>
      <FigureField kind="money" label="Quanto pode gastar" w={200} required data-autofocus {...form.field('valor')} />
      <DataGrid<Row>
        label="O que cada valor compra"
        columns={COLUMNS}
        rows={query.data && rowsOf(query.data)}
        rowId={({ name }) => name}
        source={query}
        options={{ rowClassRules: { 'order-quantity': ({ data }) => data?.isChosen === true } }}
      />
      <Text size="sm" c="dimmed">
        O dinheiro vai para as unidades que devem dar mais lucro por real nos dias a suprir. Procura e lucro são
        previsões, para os produtos analisados. Analisar de novo volta à sugestão.{' '}
        <b>{query.data && notesOf(query.data)}</b>
      </Text>
    </FormModal>
  );
}
