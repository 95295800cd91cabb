import { Accordion, Group, Stack, Switch, Text } from '@mantine/core';
import { pluralise } from '@webgestor/contract';
import { formatMoney } from '@webgestor/core';
import { type Column, column, DataGrid, switchColumn } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { allLinesOf, type BilledLine, billedLines } from './billed-lines.ts';
import type { BilledClient } from './closings.contract.ts';

type Row = BilledLine & { selecionado: boolean };

const EXCLUDE = switchColumn<Row>('selecionado', 'Excluir', ({ descricao }) => `Excluir ${descricao}`, 70);

const columnsUnder = (title: string): Column<Row>[] => [
  column.text('descricao', title, { tooltipField: 'descricao' }),
  column.date('data_compra', 'Compra', { width: 100 }),
  column.text('fantasia', 'Loja', { width: 160 }),
  column.code('venda_nota_id', 'Venda', { width: 100 }),
  column.quantity('quantidade', 'Qtd.', { width: 60 }),
  column.money('valor', 'Valor', { width: 96 }),
  EXCLUDE.column,
];

const KINDS = [
  { kind: 'fichario', title: 'Fichário', columns: columnsUnder('Fichário') },
  { kind: 'crediario', title: 'Parcelamento', columns: columnsUnder('Parcelamento') },
] as const;

interface BilledClientProps {
  client: BilledClient;
  isExpanded: boolean;
  marked: ReadonlySet<number>;
  /** Null when the closing cannot be changed. */
  mark: ((ids: number[], marked: boolean) => void) | null;
}

export function BilledClientItem({ client, isExpanded, marked, mark }: BilledClientProps): ReactNode {
  const { cliente_id, cliente, cli_chapa, total } = client;
  const lines = billedLines(client);
  const ids = allLinesOf(client).map(({ debito_id }) => debito_id);
  return (
    <Accordion.Item value={String(cliente_id)}>
      <Group gap={0} wrap="nowrap">
        <Accordion.Control h={40} px={0} pr="sm">
          <Group gap="sm" wrap="nowrap">
            <Text size="sm" fw={540}>
              {cliente}
            </Text>
            <Text size="xs" c="dimmed" mr="auto">
              {[cli_chapa && `Chapa ${cli_chapa}`, pluralise(ids.length, 'item', 'itens')].filter(Boolean).join(' · ')}
            </Text>
            <Text size="sm" className="figure">
              {formatMoney(total)}
            </Text>
          </Group>
        </Accordion.Control>
        {mark && (
          <Switch
            size="xs"
            mx="sm"
            aria-label={`Excluir tudo de ${cliente}`}
            checked={ids.every((id) => marked.has(id))}
            onChange={(event) => mark(ids, event.currentTarget.checked)}
          />
        )}
      </Group>
      <Accordion.Panel>
        <EXCLUDE.OnFlip value={mark && ((row) => mark([row.debito_id], !row.selecionado))}>
          <Stack gap="xs">
            {KINDS.filter(({ kind }) => isExpanded && lines[kind].length > 0).map(({ kind, title, columns }) => (
              <DataGrid
                key={kind}
                label={`${title} de ${cliente}`}
                columns={columns}
                rows={lines[kind].map((line) => ({ ...line, selecionado: marked.has(line.debito_id) }))}
                rowId={({ debito_id }) => debito_id}
              />
            ))}
          </Stack>
        </EXCLUDE.OnFlip>
      </Accordion.Panel>
    </Accordion.Item>
  );
}
