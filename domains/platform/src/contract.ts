export * from './client/accepting-warnings.ts';
export { type Api, type Connection, createClient } from './client/create-client.ts';
export type { LongWork } from './client/long-work.machine.ts';
export * from './client/retry-keys.ts';
export * from './client/services.ts';
export * from './client/steps.ts';
export * from './collections.ts';
export * from './counted.ts';
export * from './documents/files.contract.ts';
export {
  CELL_KINDS,
  type CellKind,
  cellText,
  type CellValue,
  isFigure,
  type Table,
  type TableColumn,
} from './documents/table.ts';
export * from './endpoints/endpoint.ts';
export * as field from './endpoints/fields.ts';
export * from './endpoints/refusal.ts';
export * from './endpoints/screen.ts';
export * from './endpoints/validation.ts';
export * from './feed/feed.contract.ts';
export * from './files/expand-files.ts';
export * from './folded.ts';
export { BackedOut, DISCARD, isChanged, overwriteQuestion, SAVE } from './forms/form.machine.ts';
export * from './outside/look-ups.contract.ts';
export * from './registers/register.contract.ts';
export * from './search/search.contract.ts';
export * from './sheets/sheet-columns.ts';
export * from './sheets/sheets.contract.ts';
export * from './version.ts';
