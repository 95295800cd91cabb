import { Button, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { pluck } from '@webgestor/contract';
import { formatInstant, formatMoney, leftToPay, sum, toLocalTime } from '@webgestor/core';
import { type Column, column, DataGrid, DateField, FlagField, Panel } from '@webgestor/ui';
import { type ReactNode, useMemo } from 'react';
import { instalmentsOf } from './draft.ts';
import type { Instalment } from './launch.contract.ts';
import type { DraftProps } from './draft-props.ts';
import { PaymentTerms } from './InvoiceHeader.tsx';

const COLUMNS: Column<Instalment & { index: number }>[] = [
  column.text('nDup', 'Parcela', { minWidth: 80 }),
  column.date('dVenc', 'Vencimento'),
  column.money('vDup', 'Valor', { width: 130 }),
];

function Instalments({ draft, send }: DraftProps): ReactNode {
  const rows = useMemo(() => instalmentsOf(draft).map((instalment, index) => ({ ...instalment, index })), [draft]);
  const billed = sum(pluck(rows, 'vDup'));
  const owed = leftToPay(draft.note, pluck(draft.lines, 'cfop'));
  const editable = draft.blocker === null;
  const edit = (index: number | null): void => send({ type: 'OPEN_FORM', form: { name: 'instalment', index } });

  return (
    <Panel title="Cobrança" aside={<PaymentTerms draft={draft} />}>
      {rows.length > 0 && (
        <DataGrid
          label="Parcelas"
          columns={COLUMNS}
          rows={rows}
          rowId={({ index }) => index}
          onOpen={editable ? ({ index }) => edit(index) : undefined}
        />
      )}
      {rows.length === 0 && (
        <Text size="sm" c="dimmed">
          Esta nota não gera contas a pagar.
        </Text>
      )}
      <Group justify="space-between" mt="xs">
        <div>
          {editable && (
            <Button variant="subtle" size="compact-sm" leftSection={<IconPlus size={14} />} onClick={() => edit(null)}>
              Adicionar parcela
            </Button>
          )}
        </div>
        <Text size="sm" fw={560} className="figure" c={billed.eq(owed) ? undefined : 'var(--bad)'}>
          Total {formatMoney(billed)}
          {!billed.eq(owed) && `, para ${formatMoney(owed)} a pagar`}
        </Text>
      </Group>
    </Panel>
  );
}

function Terms({ draft, send }: DraftProps): ReactNode {
  const { options, receivedOn, reference, note, store, blocker, enteredAt } = draft;
  const disabled = blocker !== null;
  const setOption = (change: Partial<typeof options>): void =>
    send({ type: 'CHANGE', change: { options: { ...options, ...change } } });
  return (
    <Panel title="Lançamento">
      <Stack gap="sm">
        <FlagField
          label="Dividir desconto por quantidade nos itens"
          disabled={disabled}
          value={options.splitDiscount}
          onChange={(splitDiscount) => setOption({ splitDiscount })}
        />
        <FlagField
          label="Não incluir ST no total da nota"
          disabled={disabled}
          value={options.excludeSt}
          onChange={(excludeSt) => setOption({ excludeSt })}
        />
        <DateField
          label="Data de recebimento"
          placeholder={enteredAt && store ? formatInstant(enteredAt, store.fuso) : 'Agora'}
          description={enteredAt ? 'Como no lançamento excluído' : undefined}
          w={180}
          disabled={disabled}
          minDate={note.issuedAt.slice(0, 10)}
          maxDate={store ? toLocalTime(new Date(), store.fuso).date : undefined}
          value={receivedOn}
          onChange={(day) => send({ type: 'CHANGE', change: { receivedOn: day || null } })}
        />
        {!disabled && (
          <Group justify="space-between" className="ruled" wrap="nowrap">
            <Text size="sm">
              <Text span inherit c="dimmed">
                Referência de contas a pagar:{' '}
              </Text>
              {reference?.referencia ?? 'ainda não definida'}
            </Text>
            <Button
              variant="default"
              size="xs"
              flex="none"
              onClick={() => send({ type: 'OPEN_FORM', form: { name: 'reference' } })}
            >
              {reference ? 'Alterar' : 'Definir'}
            </Button>
          </Group>
        )}
      </Stack>
    </Panel>
  );
}

export function Billing(props: DraftProps): ReactNode {
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }} spacing="sm">
      <Instalments {...props} />
      <Terms {...props} />
    </SimpleGrid>
  );
}
