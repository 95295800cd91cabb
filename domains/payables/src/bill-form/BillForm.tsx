import { Alert, Anchor, Button } from '@mantine/core';
import { isChanged } from '@webgestor/contract';
import { decimal, formatMoney } from '@webgestor/core';
import { fieldSource, linkTo, RecordModal, useRights, useServices } from '@webgestor/ui';
import { useMachine } from '@xstate/react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { Link } from 'react-router-dom';
import { billsScreen, MAY_PAY, MAY_SAVE, type StoredBill } from '../bills/bills.contract.ts';
import { billFormMachine } from './bill-form.machine.ts';
import type { BillValues } from './bill-values.ts';
import { BillFields } from './BillFields.tsx';
import { InstalmentsReview } from './InstalmentsReview.tsx';

const RECORD = { screen: billsScreen, table: 'contas_pagar', idField: 'contas_pagar_id' } as const;

/** Invoices are an area above this one, so their screen is known here by name alone. */
const INVOICE_STATUS = { name: 'StatusNFe', path: 'status-nfe' };

function BillLink({ id }: { id: number }): ReactNode {
  return (
    <Anchor component={Link} to={`?registro=${id}`} inherit underline="always">
      conta {id}
    </Anchor>
  );
}

/** Where the bill came from, and where a part of it went. */
function Relations({ bill }: { bill: StoredBill }): ReactNode {
  const { chave, nota_fiscal, conta_origem_id, conta_diferenca_id, contpag_transferido } = bill;
  const { can } = useRights();
  const isShort = decimal(contpag_transferido).gt(0);
  if (!chave && !conta_origem_id && !isShort) return null;
  const invoice = can(INVOICE_STATUS.name) ? (
    <Anchor component={Link} to={`${linkTo(INVOICE_STATUS)}?nota=${chave}`} inherit underline="always">
      nota {nota_fiscal}
    </Anchor>
  ) : (
    `nota ${nota_fiscal}`
  );
  return (
    <Alert color="gray" role="note" py={6}>
      {chave && <>Gerada pela {invoice}. </>}
      {conta_origem_id && (
        <>
          É a diferença que ficou da <BillLink id={conta_origem_id} />.{' '}
        </>
      )}
      {isShort && (
        <>
          Era de {formatMoney(decimal(bill.contpag_valor).plus(contpag_transferido))}: a diferença de{' '}
          {formatMoney(contpag_transferido)} foi para{' '}
          {conta_diferenca_id ? (
            <>
              a <BillLink id={conta_diferenca_id} />
            </>
          ) : (
            'uma conta já excluída'
          )}
          .
        </>
      )}
    </Alert>
  );
}

function SupplierCredit({ valor, path }: NonNullable<StoredBill['credito']>): ReactNode {
  return (
    <Alert color="blue" role="note" py={6}>
      Este fornecedor deve {formatMoney(valor)} à loja, por faltas, avarias ou devoluções.{' '}
      <Anchor component={Link} to={linkTo({ path })} inherit underline="always">
        Abater o crédito
      </Anchor>
    </Alert>
  );
}

interface BillFormProps {
  initial: BillValues;
  today: string;
  onClosed: (another: boolean) => void;
}

export function BillForm({ initial, today, onClosed }: BillFormProps): ReactNode {
  const { can } = useRights();
  const [snapshot, send] = useMachine(billFormMachine, { input: { ...useServices(), today, values: initial } });
  const { values, errors, another } = snapshot.context;
  const { stored } = values;

  const isClosed = snapshot.matches('closed');
  const leave = useEffectEvent(() => onClosed(another));
  useEffect(() => {
    if (isClosed) leave();
  }, [isClosed]);

  const busy = snapshot.hasTag('busy');
  const form = {
    ...fieldSource(values, errors, (changed) => send({ type: 'CHANGE', values: changed })),
    attempts: 0,
    busy,
    unsaved: !isClosed && !busy && isChanged(snapshot.context),
    submit: () => send({ type: 'SUBMIT' }),
    remove: () => send({ type: 'REMOVE' }),
    close: () => send({ type: 'CLOSE' }),
  };
  const isPaid = stored?.situacao === 'Pago';
  const aside = (
    <>
      {isPaid && can(MAY_PAY) && (
        <Button variant="subtle" color="red" onClick={() => send({ type: 'CANCEL_PAYMENT' })}>
          Cancelar Pagamento
        </Button>
      )}
      {stored && can(MAY_SAVE) && (
        <Button variant="subtle" title="Cadastrar outra conta" onClick={() => send({ type: 'CLOSE', another: true })}>
          Cadastro
        </Button>
      )}
    </>
  );

  return (
    <>
      <RecordModal of={RECORD} title="Contas a Pagar" size={920} form={form} removable={!isPaid} aside={aside}>
        {stored && <Relations bill={stored} />}
        {stored?.credito && <SupplierCredit {...stored.credito} />}
        <BillFields form={form} today={today} />
      </RecordModal>
      {snapshot.matches({ submitting: 'reviewingInstalments' }) && <InstalmentsReview form={form} />}
    </>
  );
}
