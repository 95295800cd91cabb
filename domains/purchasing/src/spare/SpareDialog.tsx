import { Button, Stack, Text } from '@mantine/core';
import { permissionFor, pluck, pluralise } from '@webgestor/contract';
import { formatMoney, sum } from '@webgestor/core';
import {
  type Column,
  column,
  DataGrid,
  Dialog,
  DialogFooter,
  Loaded,
  useApi,
  useCommand,
  useIsNarrow,
  useRights,
  useRowChecks,
  WRAPPED,
} from '@webgestor/ui';
import { type ReactNode, useMemo, useState } from 'react';
import { assistantScreen } from '../assistant/assistant.contract.ts';
import type { ToolProps } from '../assistant/tool-props.ts';
import { spareContract, type SpareOffer } from './spare.contract.ts';

type Row = SpareOffer & { id: number };

const COLUMNS: Column<Row>[] = [
  column.text('produto', 'Produto', { flex: 2, minWidth: 170, tooltipField: 'produto' }),
  column.quantity('quantidade', 'Transferir', { role: 'main', width: 90 }),
  column.text('origem', 'De', { minWidth: 120 }),
  column.text('destino', 'Para', { minWidth: 120 }),
  column.money('valor', 'Deixa de comprar', { width: 136 }),
];

function ProductAndRoute({ data }: { data: Row }): ReactNode {
  return (
    <>
      {data.produto}
      <Text size="xs" c="dimmed">
        De {data.origem} para {data.destino}
      </Text>
    </>
  );
}

/** A phone has no room for the stores' columns, so they go under the product. */
const PHONE_COLUMNS: Column<Row>[] = [
  column.text('produto', 'Produto', { ...WRAPPED, role: 'name', cellRenderer: ProductAndRoute }),
  ...COLUMNS.filter(({ field }) => field === 'quantidade' || field === 'valor'),
];

const valueOf = (offers: readonly SpareOffer[]): string => formatMoney(sum(offers.map(({ valor }) => valor ?? '0')));

function Offers({ offers, choice, onClosed }: ToolProps & { offers: readonly SpareOffer[] }): ReactNode {
  const mayEdit = useRights().can(permissionFor(assistantScreen, 'montar'));
  const [sendable, others] = useMemo(() => {
    const rows = offers.map((offer, index) => ({ ...offer, id: index + 1 }));
    return [true, false].map((wanted) => rows.filter(({ pode_enviar }) => (mayEdit && pode_enviar) === wanted));
  }, [offers, mayEdit]) as [Row[], Row[]];
  const ids = pluck(sendable, 'id');
  const [checked, onChange] = useState<ReadonlySet<number>>(new Set(ids));
  const checks = useRowChecks<Row>(ids, { checked, onChange }).column;
  const shown = useIsNarrow() ? PHONE_COLUMNS : COLUMNS;
  const columns = useMemo(() => [checks, ...shown], [checks, shown]);
  const item = sendable.filter(({ id }) => checked.has(id));
  const { run, busy } = useCommand(spareContract.transfer, { failure: 'Erro ao transferir!', onDone: onClosed });
  const mostRows = sendable.length > 0 && others.length > 0 ? 4 : 9;
  const heightOf = (rows: readonly Row[]): number | undefined => (rows.length > mostRows ? 40 * mostRows : undefined);
  return (
    <>
      <Stack gap="sm">
        {(sendable.length > 0 || others.length === 0) && (
          <DataGrid
            label="Sobras a transferir"
            columns={columns}
            rows={sendable}
            rowId={({ id }) => id}
            height={heightOf(sendable)}
            emptyHint="Nenhuma loja tem de sobra o que este pedido compra."
          />
        )}
        {sendable.length > 0 && (
          <Text size="sm" role="status" aria-label="Total a transferir">
            <b>{`${pluralise(item.length, 'item', 'itens')}, ${valueOf(item)}.`}</b> Saem agora do estoque da origem e
            deste pedido. Cada loja fica com o que vende em 60 dias.
          </Text>
        )}
        {others.length > 0 && (
          <>
            <Text size="sm">
              Você não pode enviar estas sobras, de {valueOf(others)}. Peça a transferência à loja de origem e analise
              de novo.
            </Text>
            <DataGrid
              label="Sobras a pedir a outras lojas"
              columns={shown}
              rows={others}
              rowId={({ id }) => id}
              height={heightOf(others)}
            />
          </>
        )}
      </Stack>
      <DialogFooter onClose={onClosed}>
        {sendable.length > 0 && (
          <Button
            loading={busy}
            disabled={item.length === 0}
            onClick={() => run({ filial_id: choice.filial_id, ...choice.form, item })}
          >
            Transferir
          </Button>
        )}
      </DialogFooter>
    </>
  );
}

export function SpareDialog(props: ToolProps): ReactNode {
  const { choice, onClosed } = props;
  const query = useApi(spareContract.list, { filial_id: choice.filial_id, ...choice.form });
  return (
    <Dialog title="Transferir antes de comprar" size={920} onClose={onClosed}>
      <Loaded query={query}>
        {/* Ticks go by position, so they start afresh when the offers change. */}
        {({ lista }) => <Offers key={JSON.stringify(lista)} offers={lista} {...props} />}
      </Loaded>
    </Dialog>
  );
}
