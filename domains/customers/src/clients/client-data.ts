import { column, guardedColumn, useRights } from '@webgestor/ui';
import { CLIENT_DATA_RIGHT } from './client-data.contract.ts';

export const clientTaxIdColumn: typeof column.taxId = (field, headerName, more) =>
  guardedColumn(CLIENT_DATA_RIGHT.name, column.taxId(field, headerName, more));

export function useSeesClientData(): boolean {
  return useRights().can(CLIENT_DATA_RIGHT.name);
}
