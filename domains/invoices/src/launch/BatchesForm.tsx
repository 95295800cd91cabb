import { ActionIcon, Group, Text } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { formatQuantity, isDecimalText, sellingUnits, sum } from '@webgestor/core';
import { FigureField, FormModal, type InputProps, MaskedField, TextField, useForm } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { batchErrors, type BatchRow, toBatches, toBatchRow, withRoomForMore } from './batch-rows.ts';
import type { ReviewLine } from './review-lines.ts';
import type { DraftProps } from './draft-props.ts';

export function BatchesForm({
  line: { item, batches, factor },
  send,
}: Pick<DraftProps, 'send'> & { line: ReviewLine }): ReactNode {
  const form = useForm(
    { rows: withRoomForMore(batches.map(toBatchRow)) },
    {
      confirm: false,
      validate: ({ rows }) => batchErrors(rows),
      save: ({ rows }) => void send({ type: 'CHANGE_LINE', line: item.line, change: { batches: toBatches(rows) } }),
      onClosed: () => send({ type: 'CLOSE_FORM' }),
    },
  );
  const { rows } = form.values;
  const setRows = (changed: BatchRow[]): void => form.change({ rows: withRoomForMore(changed) });
  const cell = (index: number, name: keyof BatchRow, label: string): InputProps<string> => ({
    ...(index === 0 ? { label } : { 'aria-label': `${label} ${index + 1}` }),
    flex: '1 1 120px',
    value: rows[index]![name],
    error: form.errors[`rows.${index}.${name}`],
    onChange: (value) => setRows(rows.with(index, { ...rows[index]!, [name]: value })),
  });
  const batched = sum(rows.map(({ quantity }) => quantity).filter(isDecimalText));

  return (
    <FormModal
      title={`Lotes de ${item.description}`}
      form={form}
      size={720}
      submitLabel="Aplicar"
      aside={
        <Text size="sm" c="dimmed">
          {formatQuantity(batched)} de {formatQuantity(item.quantity)} {item.unit}
          {factor !== '1' && `, ou ${formatQuantity(sellingUnits(item.quantity, factor))} un.,`} em lotes
        </Text>
      }
    >
      {rows.map((_row, index) => (
        <Group key={index} align="flex-start" gap="xs">
          <TextField maxLength={20} data-autofocus={index === 0 || undefined} {...cell(index, 'number', 'Lote')} />
          <FigureField kind="quantity" {...cell(index, 'quantity', 'Quantidade')} />
          <MaskedField mask="date" placeholder="dd/mm/aaaa" {...cell(index, 'madeOn', 'Fabricação')} />
          <MaskedField mask="date" placeholder="dd/mm/aaaa" {...cell(index, 'expiresOn', 'Validade')} />
          <ActionIcon
            variant="subtle"
            color="gray"
            size={36}
            mt={index === 0 ? 25 : 0}
            aria-label={`Remover a linha ${index + 1}`}
            onClick={() => setRows(rows.toSpliced(index, 1))}
          >
            <IconTrash size={16} />
          </ActionIcon>
        </Group>
      ))}
    </FormModal>
  );
}
