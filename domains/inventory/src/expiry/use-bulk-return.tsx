import { Button } from '@mantine/core';
import { IconTruckReturn } from '@tabler/icons-react';
import { type Column, useRights, useRowChecks, useServices } from '@webgestor/ui';
import { type ReactNode, useCallback, useState } from 'react';
import { MAY_WRITE_OFF } from '../adjustments/adjustments.contract.ts';
import { ReturnForm } from '../adjustments/ReturnForm.tsx';
import type { HeldBatch } from './expiry.contract.ts';

export const batchKey = ({ filial_id, produto_id, num_lote }: HeldBatch): string =>
  [filial_id, produto_id, num_lote].join();

/** Gives each batch a number to be ticked by, and keeps the batch while its page is out of view. */
class Numbering<Row extends HeldBatch> {
  readonly rows: Row[] = [];
  numberOf(row: Row): number {
    const known = this.rows.findIndex((each) => batchKey(each) === batchKey(row));
    const index = known < 0 ? this.rows.length : known;
    this.rows[index] = row;
    return index + 1;
  }
}

/** Ticks on batches, and the button that sends those of one store back to a supplier. */
export function useBulkReturn<Row extends HeldBatch>(
  shown: readonly Row[] = [],
): { column: Column<Row> | undefined; button: ReactNode } {
  const { dialogs } = useServices();
  const [numbering] = useState(() => new Numbering<Row>());
  const numberOf = useCallback((row: Row) => numbering.numberOf(row), [numbering]);
  const { column, checked, setChecked } = useRowChecks<Row>(shown.map(numberOf), undefined, numberOf);
  const [goods, setGoods] = useState<Row[] | null>(null);

  function begin(): void {
    const ticked = [...checked].map((number) => numbering.rows[number - 1]!);
    if (new Set(ticked.map(({ filial_id }) => filial_id)).size === 1) setGoods(ticked);
    else void dialogs.tell('Atenção', 'Cada loja faz a sua devolução. Marque os lotes de uma só.');
  }

  function end(returned: boolean): void {
    setGoods(null);
    if (returned) setChecked(new Set());
  }

  const button = checked.size > 0 && (
    <>
      <Button leftSection={<IconTruckReturn size={16} />} onClick={begin}>
        Devolver marcados ({checked.size})
      </Button>
      {goods && <ReturnForm storeId={goods[0]!.filial_id} goods={goods} onClosed={end} />}
    </>
  );
  return { column: useRights().can(MAY_WRITE_OFF) ? column : undefined, button };
}
