import { IconArrowsExchange, IconDiscount } from '@tabler/icons-react';
import { decimal } from '@webgestor/core';
import { type Column, useRights, useRowAction } from '@webgestor/ui';
import { type ReactNode, useMemo, useState } from 'react';
import { MAY_SEND_GOODS } from '../transfers/transfers.contract.ts';
import { type TransferDraft, TransferForm } from '../transfers/TransferForm.tsx';
import { type ExpiringBatch, MAY_MARK_DOWN } from './expiry.contract.ts';
import { MarkDownForm } from './MarkDownForm.tsx';
import { useExits } from './use-exits.tsx';

/** The buttons on a row, and the forms that they open. */
export function useRemedies(): { columns: Column<ExpiringBatch>[]; forms: ReactNode } {
  const { can } = useRights();
  const [open, setOpen] = useState<{ form: 'transfer' | 'price'; batch: ExpiringBatch } | null>(null);
  const offered = ({ dias }: ExpiringBatch): boolean => dias >= 0;
  const transfer = useRowAction<ExpiringBatch>({
    label: 'Transferir',
    Icon: IconArrowsExchange,
    offered,
    run: (batch) => setOpen({ form: 'transfer', batch }),
  });
  const price = useRowAction<ExpiringBatch>({
    label: 'Remarcar',
    Icon: IconDiscount,
    offered,
    run: (batch) => setOpen({ form: 'price', batch }),
  });
  const exits = useExits<ExpiringBatch>('vencimento');
  const [maySend, mayPrice] = [can(MAY_SEND_GOODS), can(MAY_MARK_DOWN)];
  const columns = useMemo(
    () =>
      [...(maySend ? [transfer] : []), ...(mayPrice ? [price] : []), ...exits.columns].map((action) => ({
        ...action,
        width: 34,
        minWidth: 34,
      })),
    [maySend, mayPrice, transfer, price, exits.columns],
  );
  const close = (): void => setOpen(null);
  const toDraft = ({
    filial_id,
    produto_id,
    produto,
    num_lote,
    em_risco,
    quantidade,
  }: ExpiringBatch): TransferDraft => ({
    filial_id,
    item: [{ produto_id, produto, num_lote, quantidade: decimal(em_risco).gt(0) ? em_risco : quantidade }],
  });
  const forms = (
    <>
      {open?.form === 'transfer' && <TransferForm draft={toDraft(open.batch)} onClose={close} />}
      {open?.form === 'price' && <MarkDownForm batch={open.batch} onClose={close} />}
      {exits.form}
    </>
  );
  return { columns, forms };
}
