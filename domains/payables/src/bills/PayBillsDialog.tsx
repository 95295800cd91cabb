import { Alert, Button, Group, Text } from '@mantine/core';
import { asRefusal, field } from '@webgestor/contract';
import { amountDue, formatMoney, type IsoDate, sum } from '@webgestor/core';
import { AccountField } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  DateField,
  Dialog,
  FieldRow,
  FormModal,
  SelectField,
  useForm,
  useServices,
  WRAPPED,
} from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { BANKS } from './banks.ts';
import { termsOf } from './bill-rules.ts';
import { billsContract, type ListedBill } from './bills.contract.ts';

type Row = ListedBill & { due?: string; motivo?: string };

const BILL: Column<Row>[] = [
  column.code('contas_pagar_id', 'Cód', { width: 70 }),
  column.text('credor', 'Fornecedor/Favorecido'),
  column.text('contpag_num_doc', 'Documento', { width: 120 }),
];
const TO_PAY: Column<Row>[] = [
  ...BILL,
  column.date('contpag_vencimento', 'Vencimento'),
  column.money('due', 'A pagar'),
];
const NOT_PAID: Column<Row>[] = [...BILL, column.text('motivo', 'Motivo', WRAPPED)];

function Rows({ label, columns, rows }: { label: string; columns: Column<Row>[]; rows: Row[] }): ReactNode {
  const height = rows.length > 8 ? 330 : undefined;
  return <DataGrid label={label} columns={columns} rows={rows} rowId={(row) => row.contas_pagar_id} height={height} />;
}

interface Outcome {
  msg: string;
  paid: number;
  falhas: { contas_pagar_id: number; motivo: string }[];
}

function noneWasPaid(error: unknown): Outcome {
  const refused = asRefusal(error);
  if (refused?.code !== 'none-paid') throw error;
  const falhas = refused.warnings.map(({ code, message }) => ({ contas_pagar_id: Number(code), motivo: message }));
  return { msg: 'Erro processando os dados!', paid: 0, falhas };
}

function Failures({ outcome, rows, onClose }: { outcome: Outcome; rows: Row[]; onClose: () => void }): ReactNode {
  const failed = outcome.falhas.flatMap(({ contas_pagar_id, motivo }) =>
    rows.filter((row) => row.contas_pagar_id === contas_pagar_id).map((row) => ({ ...row, motivo })),
  );
  return (
    <Dialog title="Atenção" size={760} onClose={onClose}>
      <Alert color={outcome.paid > 0 ? 'yellow' : 'red'} mb="sm">
        {outcome.msg} Contas pagas: {outcome.paid} de {rows.length}.
      </Alert>
      <Rows label="Contas não pagas" columns={NOT_PAID} rows={failed} />
      <Group justify="flex-end" mt="md">
        <Button data-autofocus onClick={onClose}>
          OK
        </Button>
      </Group>
    </Dialog>
  );
}

interface PayBillsProps {
  bills: readonly ListedBill[];
  today: IsoDate;
  /** `sent` is false when the user gave up before paying. */
  onClosed: (sent: boolean) => void;
}

export function PayBillsDialog({ bills, today, onClosed }: PayBillsProps): ReactNode {
  const { api, dialogs } = useServices();
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const form = useForm<{ contpag_datapag: IsoDate; banco_id: number | null; conta_financeira_id: number | null }>(
    { contpag_datapag: today, banco_id: null, conta_financeira_id: null },
    {
      confirm: false,
      validate: ({ contpag_datapag }) => (contpag_datapag ? {} : { contpag_datapag: field.REQUIRED }),
      async save(values) {
        const ended = await api(billsContract.pay, { ...values, contas: [...bills] }).then(
          ({ msg, pagas, falhas }) => ({ msg, paid: pagas.length, falhas }),
          noneWasPaid,
        );
        if (ended.falhas.length > 0) setOutcome(ended);
        else {
          dialogs.toast('Salvo!', ended.msg);
          onClosed(true);
        }
        return { values };
      },
      onClosed: () => onClosed(false),
    },
  );
  const paidOn = form.values.contpag_datapag || today;
  const rows = bills.map((bill) => ({
    ...bill,

    due: amountDue(termsOf(bill), paidOn).toFixed(2),
  }));
  if (outcome) return <Failures outcome={outcome} rows={rows} onClose={() => onClosed(true)} />;

  const total = sum(rows.map(({ due }) => due));
  const discount = sum(bills.map(({ contpag_valor }) => contpag_valor)).minus(total);
  return (
    <FormModal title="Pagar as contas marcadas" size={760} submitLabel={`Pagar ${formatMoney(total)}`} form={form}>
      <FieldRow>
        <DateField label="Data de pagamento" required w={180} maxDate={today} {...form.field('contpag_datapag')} />
        <SelectField
          label="Banco"
          placeholder="O de cada conta"
          clearable
          data-autofocus
          options={BANKS}
          {...form.field('banco_id')}
        />
        <AccountField label="Pagas pela conta" clearable {...form.field('conta_financeira_id')} />
      </FieldRow>
      <Rows label="Contas a pagar agora" columns={TO_PAY} rows={rows} />
      {discount.gt(0) && (
        <Text size="sm" className="figure good">
          Pagar até o vencimento economiza {formatMoney(discount)}.
        </Text>
      )}
    </FormModal>
  );
}
