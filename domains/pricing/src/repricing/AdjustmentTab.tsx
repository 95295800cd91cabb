import { Button, Group, Stack, Text } from '@mantine/core';
import { IconEye } from '@tabler/icons-react';
import { PRICE_NAMES } from '@webgestor/catalog/contract';
import { FieldRow, type FieldSource, FigureField, optionsOf, SelectField, submitting } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { type Adjustment, BASES, CHANGES, ENDINGS, UNITS } from './adjustment.ts';

export function AdjustmentTab({
  form,
  busy,
  onPreview,
}: {
  form: FieldSource<Adjustment>;
  busy: boolean;
  onPreview: () => void;
}): ReactNode {
  const isFixed = form.values.change === 'fixed';
  return (
    <form {...submitting(onPreview)}>
      <Stack gap="xs">
        <FieldRow>
          <SelectField
            label="Tipo de alteração"
            options={optionsOf(CHANGES)}
            value={form.values.change}
            onChange={(change) => form.change({ change, ...(change === 'fixed' && { unit: 'amount', base: null }) })}
          />
          <SelectField label="Preço a alterar" options={optionsOf(PRICE_NAMES)} {...form.field('target')} />
          <SelectField label="Tipo de valor" disabled={isFixed} options={optionsOf(UNITS)} {...form.field('unit')} />
          <SelectField label="Preço de origem" disabled={isFixed} options={optionsOf(BASES)} {...form.field('base')} />
          <FigureField
            kind={form.values.unit === 'percent' ? 'percent' : 'money'}
            label="Valor"
            w={130}
            {...form.field('value')}
          />
        </FieldRow>
        <Group gap="sm">
          <SelectField
            clearable
            aria-label="Final do preço"
            placeholder="Sem arredondar o final"
            w={230}
            options={optionsOf(ENDINGS)}
            {...form.field('ending')}
          />
          <Text size="sm" c="dimmed">
            Vale para os produtos marcados. Nada é gravado antes de Salvar.
          </Text>
          <Button type="submit" variant="light" ml="auto" loading={busy} leftSection={<IconEye size={16} />}>
            Visualizar
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
