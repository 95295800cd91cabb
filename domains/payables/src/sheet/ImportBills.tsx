import { StoreField } from '@webgestor/stores/web';
import { SheetImportButton } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { billsSheet } from './bills-sheet.contract.ts';

export function ImportBills({ storeId }: { storeId: number }): ReactNode {
  return (
    <SheetImportButton
      kind={billsSheet}
      options={{ filial_id: storeId }}
      fields={(form) => <StoreField label="Loja das contas" w={260} {...form.field('filial_id')} />}
    />
  );
}
