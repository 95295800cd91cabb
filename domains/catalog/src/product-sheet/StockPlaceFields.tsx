import { StoreField } from '@webgestor/stores/web';
import { DateField, type FieldSource } from '@webgestor/ui';
import type { ReactNode } from 'react';

interface StockPlaceProps {
  form: FieldSource<{ filial_id?: number | null; data?: string | null }>;
  storeLabel: string;
}

/** Where and when the stock in a sheet was counted. */
export function StockPlaceFields({ form, storeLabel }: StockPlaceProps): ReactNode {
  return (
    <>
      <StoreField label={storeLabel} w={260} {...form.field('filial_id')} />
      <DateField
        label="Dia da contagem"
        placeholder="Hoje"
        w={160}
        {...form.field('data')}
        onChange={(data) => form.change({ data: data || null })}
      />
    </>
  );
}
