import { column, guardedColumn, useRights } from '@webgestor/ui';
import { COSTS_RIGHT } from './costs.contract.ts';

export const costColumn: typeof column.money = (field, headerName, more) =>
  guardedColumn(COSTS_RIGHT.name, column.money(field, headerName, more));

export function useSeesCosts(): boolean {
  return useRights().can(COSTS_RIGHT.name);
}
