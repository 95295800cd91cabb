import { Group, Text } from '@mantine/core';
import { formatInstant } from '@webgestor/core';
import { type Column, column, DataGrid, Dialog, DialogFooter, Fact, WithRecord, WRAPPED } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { auditContract, type Change } from './audit.contract.ts';

const COLUMNS: Column<Change>[] = [
  column.text('campo', 'Campo', { width: 230, ...WRAPPED }),
  column.text('antes', 'Antes', WRAPPED),
  column.text('depois', 'Depois', WRAPPED),
];

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function EntryDialog({ entryId, onClose }: { entryId: number; onClose: () => void }): ReactNode {
  return (
    <WithRecord endpoint={auditContract.read} input={{ auditoria_id: entryId }} onClose={onClose}>
      {(entry) =>
        entry && (
          <Dialog title={entry.descricao} size={800} onClose={onClose}>
            <Group gap="xl" mb="sm">
              <Fact label="Quando">{formatInstant(entry.instante, entry.fuso)}</Fact>
              <Fact label="Quem">{entry.usuario}</Fact>
              <Fact label="Ação">{capitalised(entry.acao)}</Fact>
              <Fact label="Assunto">{capitalised(entry.assunto)}</Fact>
              {entry.fantasia && <Fact label="Loja">{entry.fantasia}</Fact>}
            </Group>
            {entry.alteracoes.length > 0 ? (
              <DataGrid
                label="Campos alterados"
                columns={COLUMNS}
                rows={entry.alteracoes}
                rowId={(change) => JSON.stringify(change)}
              />
            ) : (
              <Text size="sm" c="dimmed">
                Esta operação não tem campos para comparar.
              </Text>
            )}
            <DialogFooter onClose={onClose} />
          </Dialog>
        )
      }
    </WithRecord>
  );
}
