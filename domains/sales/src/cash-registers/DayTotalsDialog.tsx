import { ActionIcon, Center, Group, Loader, MultiSelect, Stack, Text } from '@mantine/core';
import { IconChevronLeft, IconChevronRight, IconFileTypePdf } from '@tabler/icons-react';
import { formatDate, type IsoDate } from '@webgestor/core';
import { useCurrentStore } from '@webgestor/stores/web';
import { Dialog, DialogFooter, DocumentButton, Fact, Failure, useApi } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { cashRegistersContract } from './cash-registers.contract.ts';
import { CashCards } from './CashCards.tsx';

const ALL = { value: '0', label: 'TODAS AS LOJAS' };

interface DayTotalsProps {
  day: IsoDate;
  tipo: 'A' | 'F';
  onClose: () => void;
}

export function DayTotalsDialog({ day, tipo, onClose }: DayTotalsProps): ReactNode {
  const stores = useCurrentStore().stores.map(({ filial_id, fantasia }) => ({
    value: String(filial_id),
    label: fantasia,
  }));
  const options = [ALL, ...stores];
  const [{ chosen, step }, setView] = useState({ chosen: [ALL.value], step: 0 });
  // With no store picked, the arrows go from the total through each of them.
  const steps = chosen.some((value) => value !== ALL.value)
    ? options.filter(({ value }) => chosen.includes(value))
    : options;
  const shown = steps[step] ?? ALL;
  const input = { dataI: day, tipo, filial_id: Number(shown.value) || null };
  const { data, error, refetch, isPlaceholderData } = useApi(cashRegistersContract.day, input);

  const arrow = (label: string, by: number, icon: ReactNode): ReactNode => (
    <ActionIcon
      variant="default"
      size="input-sm"
      aria-label={label}
      disabled={steps.length < 2}
      onClick={() => setView({ chosen, step: (step + by + steps.length) % steps.length })}
    >
      {icon}
    </ActionIcon>
  );

  return (
    <Dialog title="Movimento do Dia" size={1040} onClose={onClose}>
      <Stack gap="sm">
        <Group gap="md">
          <Fact label="Data do Movimento">{formatDate(day)}</Fact>
          <MultiSelect
            aria-label="Lojas"
            flex="1 1 240px"
            searchable
            data={options}
            value={chosen}
            onChange={(values) => setView({ chosen: values, step: 0 })}
          />
          <Group gap={4} wrap="nowrap">
            {arrow('Loja anterior', -1, <IconChevronLeft size={16} />)}
            <Text size="sm" fw={600} w={220} ta="center" truncate role="status">
              {shown.label}
            </Text>
            {arrow('Próxima loja', 1, <IconChevronRight size={16} />)}
          </Group>
        </Group>
        {error ? (
          <Failure error={error} retry={refetch} />
        ) : data && !isPlaceholderData ? (
          <CashCards summary={data.lista} />
        ) : (
          <Center h={360}>
            <Loader size="sm" role="status" aria-label="Carregando" />
          </Center>
        )}
      </Stack>
      <DialogFooter
        onClose={onClose}
        focused
        aside={
          <DocumentButton
            Icon={IconFileTypePdf}
            title="Movimento do Dia"
            endpoint={cashRegistersContract.printDay}
            input={input}
          >
            PDF
          </DocumentButton>
        }
      />
    </Dialog>
  );
}
