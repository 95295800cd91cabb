import { Button, Text } from '@mantine/core';
import { permissionFor, pluck, pluralise } from '@webgestor/contract';
import { formatMoney, sum } from '@webgestor/core';
import { type Column, column, DataGrid, Dialog, DialogFooter, useApi, useCommand, useRights } from '@webgestor/ui';
import type { ReactNode } from 'react';
import type { Scope } from '../assistant/assistant-steps.ts';
import { assistantScreen } from '../assistant/assistant.contract.ts';
import { NO_FILTERS } from '../assistant/use-scope.ts';
import { bestSellersContract, type SoldOut } from './best-sellers.contract.ts';

type Row = SoldOut & { where: string };

const COLUMNS: Column<Row>[] = [
  column.text('produto', 'Produto', { flex: 3, minWidth: 170, tooltipField: 'produto' }),
  column.text('where', 'Falta em', { flex: 2, minWidth: 130, tooltipField: 'where' }),
  column.quantity('a_chegar', 'A chegar', { width: 86 }),
  column.money('valor', 'Venda por mês', { width: 122 }),
];

interface BestSellersProps {
  onScope: (change: Partial<Scope>) => void;
  onClose: () => void;
}

export function BestSellersDialog({ onScope, onClose }: BestSellersProps): ReactNode {
  const mayEdit = useRights().can(permissionFor(assistantScreen, 'montar'));
  const query = useApi(bestSellersContract.list, {});
  const rows = query.data?.lista.map((row) => ({ ...row, where: pluck(row.lojas, 'fantasia').join(', ') }));
  const item =
    rows?.flatMap(({ produto_id, lojas }) => lojas.map(({ filial_id }) => ({ produto_id, filial_id }))) ?? [];
  const [storeId = 0, another] = new Set(pluck(item, 'filial_id'));
  const { run, busy } = useCommand(bestSellersContract.order, {
    failure: 'Erro na criação de nova sessão!',
    onDone({ sessao_id }) {
      onScope({ ...NO_FILTERS, sessao_id, filial_id: another ? 0 : storeId });
      onClose();
    },
  });
  return (
    <Dialog title="Mais vendidos em falta" size={880} onClose={onClose}>
      <DataGrid<Row>
        label="Mais vendidos em falta"
        columns={COLUMNS}
        rows={rows}
        rowId={({ produto_id }) => produto_id}
        source={query}
        height={rows && rows.length > 9 ? 360 : undefined}
        emptyHint="Nenhum dos mais vendidos está em falta."
      />
      {rows && rows.length > 0 && (
        <Text size="sm" mt="sm" role="status" aria-label="Total em falta">
          <b>{`${pluralise(rows.length, 'produto')}, ${formatMoney(sum(pluck(rows, 'valor')))} de venda por mês.`}</b>
          {mayEdit &&
            ' Repor abre uma sessão só com eles, para transferir o que sobra em outras lojas e pedir o resto.'}
        </Text>
      )}
      <DialogFooter onClose={onClose}>
        {mayEdit && item.length > 0 && (
          <Button loading={busy} onClick={() => run({ item })}>
            Repor
          </Button>
        )}
      </DialogFooter>
    </Dialog>
  );
}
