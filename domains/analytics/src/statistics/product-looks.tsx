import { Stack, Text } from '@mantine/core';
import type { ReportRow } from '@webgestor/contract';
import type { Column } from '@webgestor/ui';
import type { ReactNode } from 'react';

function Product({ data, value }: { data: ReportRow; value: string }): ReactNode {
  const details = [data.cod_barras, data.fornecedor].filter(Boolean).join(' · ');
  return (
    <Stack gap={0} h="100%" justify="center">
      <Text inherit truncate lh={1.25}>
        {value}
      </Text>
      <Text truncate fz={11} c="dimmed" lh={1.25}>
        {details}
      </Text>
    </Stack>
  );
}

/** A product's barcode and supplier go under its name, which leaves room for the figures. */
export const PRODUCT_LOOKS: Record<string, Column<ReportRow>> = {
  cod_barras: { hide: true },
  produto: { cellRenderer: Product, minWidth: 220, flex: 20 },
  fornecedor: { hide: true },
};
