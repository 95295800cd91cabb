import { Radio, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';

interface ChoiceCardsProps<Value> {
  label: string;
  /** `figure` is undefined while it loads. */
  cards: readonly { value: Value; title: string; figure: string | undefined }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A row of figures, of which one is chosen to be listed below. */
export function ChoiceCards<Value extends string | number>(props: ChoiceCardsProps<Value>): ReactNode {
  const { label, cards, value, onChange } = props;
  return (
    <Radio.Group
      aria-label={label}
      value={String(value)}
      onChange={(picked) => onChange(cards.find((card) => String(card.value) === picked)!.value)}
    >
      <SimpleGrid cols={{ base: 2, sm: cards.length }} spacing="xs">
        {cards.map((card) => {
          const look =
            card.value === value
              ? { bg: 'var(--surface-selected)', bd: '1px solid var(--mantine-primary-color-filled)' }
              : { bg: 'var(--mantine-color-body)', bd: '1px solid var(--line)' };
          return (
            <Radio.Card key={card.value} value={String(card.value)} radius="md" px="sm" py={8} {...look}>
              <Text size="xs">{card.title}</Text>
              <Text fz={18} fw={640} className="tabular">
                {card.figure ?? '–'}
              </Text>
            </Radio.Card>
          );
        })}
      </SimpleGrid>
    </Radio.Group>
  );
}
