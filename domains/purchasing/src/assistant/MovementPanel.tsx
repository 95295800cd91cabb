import { Button, Group, Paper, Table, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { fullName } from '@webgestor/catalog/contract';
import { messageOf, permissionFor, refusal } from '@webgestor/contract';
import { formatQuantity, sum } from '@webgestor/core';
import { Failure, submitting, useApi, useCommand, useRights, WholeField } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { assistantContract, assistantScreen, MAX_QUANTITY } from './assistant.contract.ts';
import { type DraftRow, rowIdOf } from './draft-rows.ts';

function Figures({
  label,
  head,
  rows,
  total,
}: {
  label: string;
  head: string[];
  rows: string[][];
  total?: string[];
}): ReactNode {
  const cells = (
    [name, ...figures]: string[],
    Cell: typeof Table.Td | typeof Table.Th,
    format: (text: string) => string,
  ): ReactNode => (
    <Table.Tr key={name}>
      <Cell className="tabular">{name}</Cell>
      {figures.map((figure, index) => (
        <Cell key={head[index + 1]} className="figure" ta="right">
          {format(figure)}
        </Cell>
      ))}
    </Table.Tr>
  );
  return (
    <Table aria-label={label} fz="xs" verticalSpacing={1} horizontalSpacing={4} withRowBorders={false} striped mb="xs">
      <Table.Thead>{cells(head, Table.Th, String)}</Table.Thead>
      <Table.Tbody>{rows.map((row) => cells(row, Table.Td, formatQuantity))}</Table.Tbody>
      {total && <Table.Tfoot>{cells(total, Table.Th, formatQuantity)}</Table.Tfoot>}
    </Table>
  );
}

function PackForm({
  row: { pedido_id, produto_id },
  pack,
  onSaved,
}: {
  row: DraftRow;
  pack: number;
  onSaved: () => void;
}): ReactNode {
  const [embalagem, setPack] = useState(pack);
  const { run, busy } = useCommand(assistantContract.setPack, { onDone: onSaved });
  return (
    <form {...submitting(() => pedido_id && run({ pedido_id, produto_id, embalagem: embalagem || 1 }))}>
      <Group gap="xs" align="flex-end" wrap="nowrap">
        <WholeField label="Embalagem" max={MAX_QUANTITY} value={embalagem} onChange={setPack} />
        <Button type="submit" variant="default" flex="none" loading={busy} disabled={embalagem === pack}>
          Gravar
        </Button>
      </Group>
    </form>
  );
}

interface MovementProps {
  row: DraftRow | undefined;
  sessionId: number;
  onPackSaved: () => void;
}

export function MovementPanel({ row, sessionId, onPackSaved }: MovementProps): ReactNode {
  const mayEdit = useRights().can(permissionFor(assistantScreen, 'montar'));
  const [shown] = useDebouncedValue(row ? rowIdOf(row) : '', 150);
  const [produto_id, filial_id = 0] = shown.split('/').map(Number);
  const shelf = row && produto_id ? { produto_id, filial_id } : null;
  const monthly = useApi(assistantContract.monthlyMovement, shelf);
  const yearly = useApi(assistantContract.yearlyMovement, shelf && { ...shelf, sessao_id: sessionId });
  const months = monthly.data?.lista ?? [];
  const error = monthly.error ?? yearly.error;

  return (
    <Paper
      component="section"
      aria-label="Movimentação"
      aria-busy={monthly.isFetching || yearly.isFetching}
      withBorder
      w={{ sm: 280 }}
      p="sm"
      flex="none"
    >
      <Text size="sm" fw={600} truncate mb={6}>
        {row ? fullName(row) : 'Escolha um produto na lista.'}
      </Text>
      {error && (
        <Failure
          error={refusal('not-read', `Erro na consulta de movimentação! ${messageOf(error)}`)}
          retry={() => Promise.all([monthly.refetch(), yearly.refetch()])}
        />
      )}
      {row && !error && (
        <>
          <Figures
            label="Últimos 12 meses"
            head={['Mês/ano', 'Entradas', 'Saídas']}
            rows={months.map(({ num_mes, ano, entrada, saida }) => [
              `${String(num_mes).padStart(2, '0')}/${ano}`,
              entrada,
              saida,
            ])}
            total={[
              'Total',
              ...(['entrada', 'saida'] as const).map((kind) => sum(months.map((month) => month[kind])).toString()),
            ]}
          />
          <Figures
            label="Últimos anos"
            head={['Ano', 'No período', 'Mês seguinte']}
            rows={yearly.data?.lista.map(({ ano, atual, anterior }) => [String(ano), atual, anterior]) ?? []}
          />
          {mayEdit && row.calculo && (
            <PackForm key={rowIdOf(row)} row={row} pack={row.calculo.embalagem} onSaved={onPackSaved} />
          )}
        </>
      )}
    </Paper>
  );
}
