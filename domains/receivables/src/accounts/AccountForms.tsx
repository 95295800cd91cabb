import { Text } from '@mantine/core';
import { fieldErrors, type InputOf } from '@webgestor/contract';
import { formatMoney, type IsoDate, sum } from '@webgestor/core';
import { StoreField } from '@webgestor/stores/web';
import {
  DateField,
  FieldRow,
  FigureField,
  FlagField,
  FormModal,
  TextField,
  useForm,
  useServices,
  WholeField,
} from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { PaymentFields } from '../payments/PaymentFields.tsx';
import { paymentsContract } from '../payments/payments.contract.ts';
import { type Account, accountsContract, type ListedDebt, MAX_INSTALMENTS } from './accounts.contract.ts';
import { isPayable } from './AccountTables.tsx';

interface FormProps {
  account: Account;
  storeId: number;
  onClosed: () => void;
}

export function PaymentForm({
  account,
  debts: listed,
  marked,
  storeId,
  onClosed,
}: FormProps & { debts: ListedDebt[]; marked: ReadonlySet<number> }): ReactNode {
  const { api } = useServices();
  // As they were when the form opened, so that saving again after a lost answer sends the same payment.
  const [debts] = useState(listed);
  const chosen = debts.filter((debt) => isPayable(debt) && marked.has(debt.debito_id));
  const credits = debts.filter((debt) => !isPayable(debt) && debt.fechamento_conv_id === null);
  const owed =
    chosen.length > 0
      ? sum([...chosen, ...credits].map(({ saldo }) => saldo))
          .clamp(0, Infinity)
          .toFixed(2)
      : account.a_receber;
  const debitos = chosen.length > 0 ? chosen.map(({ debito_id }) => debito_id) : undefined;
  const inputOf = (values: {
    filial_id: number;
    forma: string;
    valor: string;
    desconto: string;
    juros: string;
  }): InputOf<typeof paymentsContract.receive> => ({
    ...values,
    cliente_id: account.cliente_id,
    desconto: values.desconto || '0',
    juros: values.juros || '0',
    debitos,
  });
  const form = useForm(
    { filial_id: storeId, forma: '01', valor: owed, desconto: '0.00', juros: '0.00' },
    {
      confirm: false,
      validate: (values) => fieldErrors(paymentsContract.receive.input, inputOf(values)),
      save: (values) => api(paymentsContract.receive, inputOf(values)),
      onClosed,
    },
  );
  const left = sum([form.values.valor || '0', form.values.desconto || '0'])
    .negated()
    .plus(form.values.juros || '0')
    .plus(owed);
  return (
    <FormModal title="Receber pagamento" submitLabel="Efetuar Recebimento" size={520} form={form}>
      <FieldRow>
        <FigureField kind="money" label="Valor recebido" required data-autofocus {...form.field('valor')} />
        <FigureField kind="money" label="Desconto" {...form.field('desconto')} />
        <FigureField kind="money" label="Juros incluídos" {...form.field('juros')} />
      </FieldRow>
      <FieldRow>
        <PaymentFields {...form} />
      </FieldRow>
      <StoreField label="Loja" required {...form.field('filial_id')} />
      <Text size="sm" c="dimmed" role="status">
        {debitos ? 'Os débitos marcados somam' : 'Quita primeiro o que vence antes. O cliente deve'} {formatMoney(owed)}
        {left.gt(0) && `, e ficam ${formatMoney(left)} em aberto`}.
      </Text>
    </FormModal>
  );
}

export function PurchaseForm({ account, today, storeId, onClosed }: FormProps & { today: IsoDate }): ReactNode {
  const { api } = useServices();
  const blank = {
    filial_id: storeId,
    data_compra: today,
    descricao: '',
    valor: '',
    parcelas: 1,
    vencimento: '',
    pelo_convenio: true,
  };
  const inputOf = (values: typeof blank): InputOf<typeof accountsContract.addPurchase> => ({
    ...values,
    cliente_id: account.cliente_id,
    parcelas: values.parcelas || 1,
    vencimento: values.vencimento || undefined,
  });
  const form = useForm(blank, {
    confirm: false,
    validate: (values) => fieldErrors(accountsContract.addPurchase.input, inputOf(values)),
    save: (values) => api(accountsContract.addPurchase, inputOf(values)),
    onClosed,
  });
  return (
    <FormModal title="Lançar compra" submitLabel="Lançar" size={560} form={form}>
      <TextField label="Descrição" required data-autofocus maxLength={100} {...form.field('descricao')} />
      <FieldRow>
        <FigureField kind="money" label="Valor" required {...form.field('valor')} />
        <WholeField label="Parcelas" max={MAX_INSTALMENTS} {...form.field('parcelas')} />
        <StoreField label="Loja" required {...form.field('filial_id')} />
      </FieldRow>
      <FieldRow>
        <DateField label="Data da compra" required maxDate={today} {...form.field('data_compra')} />
        <DateField label="Primeiro vencimento" placeholder="Pelo prazo do cliente" {...form.field('vencimento')} />
      </FieldRow>
      {account.convenio && (
        <FlagField label={`Cobrar no fechamento de ${account.convenio}`} {...form.field('pelo_convenio')} />
      )}
    </FormModal>
  );
}
