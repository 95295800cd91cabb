import { Button, Stack, Text } from '@mantine/core';
import type { OutputOf } from '@webgestor/contract';
import { formatMonth, type YearMonth } from '@webgestor/core';
import {
  type Column,
  column,
  DataGrid,
  Dialog,
  DialogFooter,
  Loaded,
  Pager,
  useApi,
  useCommand,
  useRights,
  WRAPPED,
} from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { MAY_CLOSE } from '../statement/statement.contract.ts';
import { type Change, closingContract } from './closing.contract.ts';

type StoreMonth = OutputOf<typeof closingContract.read>['lojas'][number];

const PAGE_SIZE = 8;

const STORE_COLUMNS: Column<StoreMonth>[] = [
  column.text('fantasia', 'Loja', { minWidth: 130 }),
  column.money('resultado', 'Resultado hoje', { width: 126 }),
  column.money('resultado_fechado', 'No fechamento', { width: 126 }),
  column.instant('fechado_em', 'Fechado em'),
  column.text('fechado_por', 'Por'),
];

const CHANGE_COLUMNS: Column<Change>[] = [
  column.text('motivo', 'O que mudou', { flex: 3, minWidth: 170, ...WRAPPED }),
  column.money('diferenca', 'Diferença', { width: 100 }),
  column.text('linha', 'Linha', { role: 'name', width: 204 }),
  column.text('fantasia', 'Loja', { minWidth: 120, tooltipField: 'fantasia' }),
  column.money('antes', 'Antes', { width: 100 }),
  column.money('agora', 'Agora', { width: 100 }),
];

interface ClosingDialogProps {
  mes: YearMonth;
  filial_id: number | null;
  onClose: () => void;
}

export function ClosingDialog({ onClose, ...month }: ClosingDialogProps): ReactNode {
  const [pagina, setPage] = useState(1);
  const query = useApi(closingContract.read, { ...month, pagina, porPagina: PAGE_SIZE });
  const close = useCommand(closingContract.close, { onDone: onClose });
  const reopen = useCommand(closingContract.reopen);
  const mayClose = useRights().can(MAY_CLOSE);
  const { lojas = [], total = 0 } = query.data ?? {};
  const closed = lojas.filter(({ fechado_em }) => fechado_em);
  const name = formatMonth(month.mes);
  const question = {
    title: `Reabrir ${name}?`,
    message: 'Os números guardados no fechamento serão apagados.',
    yes: 'Reabrir',
  };
  return (
    <Dialog title={`Fechamento de ${name}`} size={total > 0 ? 1040 : 760} onClose={onClose}>
      <Loaded query={query}>
        {({ lista, tardios }) => (
          <Stack gap="sm">
            <DataGrid label="Lojas" columns={STORE_COLUMNS} rows={lojas} rowId={({ filial_id }) => filial_id} />
            {total === 0 && (
              <Text size="sm" c="dimmed">
                {closed.length > 0
                  ? 'Nada mudou desde o fechamento.'
                  : 'Fechar guarda os números do mês. Um documento atrasado ainda entra, e aqui aparece o que ele mudou.'}
              </Text>
            )}
            {tardios.map((text) => (
              <Text key={text} size="sm">
                {text}
              </Text>
            ))}
            {total > 0 && (
              <DataGrid
                label="Mudanças depois do fechamento"
                columns={CHANGE_COLUMNS}
                rows={lista}
                rowId={({ chave }) => chave}
                source={query}
                footer={<Pager page={pagina} pageSize={PAGE_SIZE} total={total} onChange={setPage} />}
              />
            )}
          </Stack>
        )}
      </Loaded>
      <DialogFooter
        onClose={onClose}
        focused
        aside={
          mayClose &&
          closed.length > 0 && (
            <Button variant="subtle" color="gray" loading={reopen.busy} onClick={() => reopen.run(month, question)}>
              Reabrir o mês
            </Button>
          )
        }
      >
        {mayClose && (closed.length < lojas.length || total > 0) && (
          <Button loading={close.busy} onClick={() => close.run(month)}>
            {total > 0 ? 'Encerrar com os números de hoje' : 'Encerrar o mês'}
          </Button>
        )}
      </DialogFooter>
    </Dialog>
  );
}
