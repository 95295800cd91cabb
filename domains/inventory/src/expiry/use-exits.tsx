import { IconTrash, IconTruckReturn } from '@tabler/icons-react';
import { type Column, useRights, useRowAction } from '@webgestor/ui';
import { type ReactNode, useMemo, useState } from 'react';
import { type ExitReason, MAY_WRITE_OFF } from '../adjustments/adjustments.contract.ts';
import { type AdjustmentDraft, AdjustmentForm } from '../adjustments/AdjustmentForm.tsx';
import type { HeldBatch } from './expiry.contract.ts';

/** The two buttons that take a batch out of stock, for those who may, and the form that they open. */
export function useExits<Row extends HeldBatch>(
  motivo: ExitReason,
  offered?: (row: Row) => boolean,
): { columns: Column<Row>[]; form: ReactNode } {
  const [draft, setDraft] = useState<AdjustmentDraft | null>(null);
  const isAllowed = useRights().can(MAY_WRITE_OFF);
  const opening =
    (reason: ExitReason) =>
    ({ filial_id, produto_id, num_lote, quantidade }: Row) =>
      setDraft({ filial_id, produto_id, num_lote, quantidade, motivo: reason });
  const giveBack = useRowAction<Row>({
    label: 'Devolver ao fornecedor',
    Icon: IconTruckReturn,
    offered,
    run: opening('devolucao'),
  });
  const writeOff = useRowAction<Row>({ label: 'Dar baixa', Icon: IconTrash, offered, run: opening(motivo) });
  return {
    columns: useMemo(() => (isAllowed ? [giveBack, writeOff] : []), [isAllowed, giveBack, writeOff]),
    form: draft && <AdjustmentForm draft={draft} onClose={() => setDraft(null)} />,
  };
}
