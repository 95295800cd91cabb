import { Text } from '@mantine/core';
import { SupplierField } from '@webgestor/catalog/web';
import { fieldErrors, pluck } from '@webgestor/contract';
import { decimal, formatDecimal, formatMoney, sum } from '@webgestor/core';
import { AccountField, StoreField, useCurrentStore } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  DateField,
  FieldRow,
  FigureField,
  FormModal,
  optionsOf,
  SelectField,
  TextField,
  useForm,
  useRowChecks,
  useServices,
} from '@webgestor/ui';
import { type ReactNode, useMemo, useState } from 'react';
import {
  type AbatableBill,
  creditsContract,
  TYPED_CREDITS,
  type TypedCredit,
  typedCredit,
} from './credits.contract.ts';

export function CreditForm({ draft, onClosed }: { draft: Partial<TypedCredit>; onClosed: () => void }): ReactNode {
  const { api } = useServices();
  const { today } = useCurrentStore();
  const form = useForm<Partial<TypedCredit>>(
    {
      fornecedor_id: undefined,
      tipo: 'falta',
      dia: today,
      valor: '',
      descricao: '',
      conta_financeira_id: null,
      ...draft,
    },
    {
      confirm: false,
      validate: (values) => fieldErrors(typedCredit, values),
      save: (values) => api(creditsContract.post, typedCredit.parse(values)),
      onClosed,
    },
  );
  const { values, field } = form;
  const isChosen = draft.fornecedor_id !== undefined;
  return (
    <FormModal title="Lançar na conta do fornecedor" size={620} form={form}>
      <FieldRow>
        <SupplierField
          label="Fornecedor"
          required
          readOnly={isChosen}
          data-autofocus={!isChosen || undefined}
          {...field('fornecedor_id')}
        />
        <StoreField label="Loja" required w={200} readOnly={isChosen} {...field('filial_id')} />
      </FieldRow>
      <FieldRow>
        <SelectField
          label="Tipo"
          required
          data-autofocus={isChosen || undefined}
          options={optionsOf(TYPED_CREDITS)}
          {...field('tipo')}
        />
        <FigureField kind="money" label="Valor" required w={130} {...field('valor')} />
        <DateField label="Data" required w={140} maxDate={today} {...field('dia')} />
      </FieldRow>
      <FieldRow>
        <TextField label="Descrição" placeholder="A nota e os produtos" maxLength={100} {...field('descricao')} />
        {values.tipo === 'reembolso' && (
          <AccountField label="Entrou na conta" clearable {...field('conta_financeira_id')} />
        )}
      </FieldRow>
      <Text size="xs" c="dimmed">
        {values.tipo === 'falta' || values.tipo === 'avaria'
          ? 'O fornecedor passa a dever este valor. O estoque não muda: se a nota já deu entrada nesses produtos, dê baixa neles.'
          : 'O fornecedor deixa de dever este valor.'}
      </Text>
    </FormModal>
  );
}

const BILLS: Column<AbatableBill>[] = [
  column.text('contpag_num_doc', 'Documento'),
  column.date('contpag_vencimento', 'Vencimento'),
  column.money('valor', 'A pagar'),
];

/** The first bills to fall due, as many as a credit reaches. */
function reachedBy(credit: string, bills: readonly AbatableBill[]): number[] {
  const reached = bills.filter((_, index) => sum(pluck(bills.slice(0, index), 'valor')).lt(credit));
  return pluck(reached, 'contas_pagar_id');
}

interface AbateProps {
  pair: Pick<TypedCredit, 'filial_id' | 'fornecedor_id'>;
  saldo: string;
  contas: AbatableBill[];
  onClosed: () => void;
}

export function AbateForm({ pair, onClosed, ...given }: AbateProps): ReactNode {
  const { api } = useServices();
  // As they were when the form opened, so that saving again after a lost answer sends the same abatement.
  const [{ saldo, contas: bills }] = useState(given);
  const mostFor = (ids: readonly number[]): string =>
    sum(bills.flatMap(({ contas_pagar_id, valor }) => (ids.includes(contas_pagar_id) ? valor : [])))
      .clampedTo(0, saldo)
      .toFixed(2);
  const inputOf = (values: { contas: number[]; valor: string }) => ({
    ...pair,
    ...values,
    valor: values.valor || mostFor(values.contas),
  });
  const form = useForm(
    { contas: reachedBy(saldo, bills), valor: '' },
    {
      confirm: false,
      validate: (values) =>
        values.contas.length > 0
          ? fieldErrors(creditsContract.abate.input, inputOf(values))
          : { valor: 'Marque ao menos uma conta' },
      save: (values) => api(creditsContract.abate, inputOf(values)),
      onClosed,
    },
  );
  const { contas } = form.values;
  const { column: ticks } = useRowChecks<AbatableBill>(pluck(bills, 'contas_pagar_id'), {
    checked: new Set(contas),
    onChange: (ids) => form.change({ contas: [...ids] }),
  });
  const columns = useMemo(() => [ticks, ...BILLS], [ticks]);
  const { valor } = inputOf(form.values);
  return (
    <FormModal title="Abater das contas em aberto" size={560} form={form} submitLabel={`Abater ${formatMoney(valor)}`}>
      <DataGrid
        label="Contas em aberto"
        columns={columns}
        rows={bills}
        rowId={({ contas_pagar_id }) => contas_pagar_id}
        height={bills.length > 6 ? 254 : undefined}
      />
      <FigureField
        kind="money"
        label="Valor a abater"
        w={180}
        data-autofocus
        placeholder={formatDecimal(mostFor(contas))}
        {...form.field('valor')}
      />
      <Text size="xs" c="dimmed">
        {decimal(saldo).gt(valor) && `Sobram ${formatMoney(decimal(saldo).minus(valor))} de crédito. `}O que faltar de
        uma conta continua a pagar, no mesmo vencimento. Peça o novo boleto ao fornecedor.
      </Text>
    </FormModal>
  );
}
